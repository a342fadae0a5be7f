package org.feedmill.parse;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.poi.ss.usermodel.FormulaError;
import org.feedmill.testing.Book;
import org.feedmill.testing.Book.Shown;
import org.feedmill.testing.Brief;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Totals, footers and titles under a table's last row of data. */
class TableEndTest {
    private static final String SALES = "parser: {columns: [{name: region}, {name: item}, {name: n, type: integer}]}\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            item,n / a,1 / Total,1 / item,n / b,2 / Total,2 | a,1 / b,2
            item,n / a,1 / Total,1 / item,n / b,2 / Total,3 | a,1 / b,2
            item,n / a,1 / Total,1 /  / Printed today, / End, | a,1
            item,n / a,1 / Total,1 / Printed today | a,1 ! 4 row-too-short
            item,n / Total,5 / a, | Total,5 / a,null
            item,n / a,1 /  / b, | a,1 / b,null
            item,n / a,1 /  / b, / item,n | a,1 / b,null
            Page 1, / item,n / a,1 /  / Page 2, / item,n / b,2 | a,1 / b,2
            """)
    void totalsFootersAndTitlesAtATablesEndAreNoData(String lines, String expected) {
        assertThat(Brief.of("parser: {columns: [{name: item}, {name: n, type: integer}]}", lines))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Gesamtergebnis,,3 |
            Suma końcowa:,,3 |
            Total (EUR),-,3 |
            Total €,,4 | ! 4 n total-mismatch
            Subtotal,,3 /  / Grand Total,,3 |
            Total,,3 / Grand Total,,4 | ! 5 n total-mismatch
            Total,,4 / Total,,7 | / Total,null,4
            Total,EUR,3 | ! 4 total-mismatch
            Total for March,,3 | ! 4 total-mismatch
            Total,fuel,4 | / Total,fuel,4
            Total SAS,,4 | / Total SAS,null,4
            Totality,,3 | / Totality,null,3
            Total,,3 / Prices exclude VAT,, | ! 4 total-mismatch ! 5 row-too-short
            Total,,3 / ,, / Printed by,jsmith, | ! 4 total-mismatch ! 6 row-too-short
            Total,,3 / ,, / E,c,5 / Total,,5 / ,, / W,d,1 | / E,c,5 / W,d,1 ! 4 total-mismatch ! 7 total-mismatch
            Total,,4 / Shell,, | / Total,null,4 / Shell,null,null
            Total,,3 / region,item,n / E,c,1 / Total Energies,,5 / Subtotal,,6 | / E,c,1 / Total Energies,null,5
            """)
    void aRowWithALabelAndTheSumsIsNeverDelivered(String end, String outcome) {
        assertThat(Brief.of(SALES, "region,item,n / N,a,1 / S,b,2 / " + end))
                .isEqualTo("N,a,1 / S,b,2" + (outcome == null ? "" : " " + outcome));
    }

    @Test
    void paddingSaysThatSparseRowsAreData() {
        assertThat(Brief.of(
                        SALES.replace("{columns", "{shortRows: pad, columns"),
                        "Sales,, / region,item,n / N,a,1 / South,, / region,item,n"))
                .isEqualTo("N,a,1 / South,null,null");
    }

    @Test
    void mergedCellsCountOnceAndUnknownColumnsMayHoldAnySum() {
        byte[] book = Book.xlsx()
                .row("region", "item", "n", "hours", "mean")
                .row("N", "a", 1)
                .row("Total", "", 1, new Shown(0.3, "[h]:mm"), FormulaError.DIV0)
                .merge("A3:B3")
                .row()
                .row("Printed today")
                .merge("A5:C5")
                .bytes();

        Conversion result = Conversion.of(SALES + "tokenizer: {merged: fill}", book);

        assertThat(result.values("rows")).containsExactly("N,a,1");
        assertThat(result.counts()).containsExactly(1L, 0L, 4L);
    }

    @Test
    void aCompanyNamedTotalCountsInAggregates() {
        assertThat(Brief.of(
                        SALES + "converter: [{dataset: rows, drop: [item], rules: [{set: all, expr: sum(rows.n)}]}]",
                        "region,item,n / BP,a,0 / Total,b,8 / Total,c,8"))
                .isEqualTo("BP,0,16 / Total,8,16 / Total,8,16");
    }

    @Test
    void emptyColumnsBesideATableDoNotMakeItsRowsSparse() {
        assertThat(Brief.of(
                        "parser: {tables: [{name: a, columns: [{name: who}]}, {name: b, columns: [{name: x}, {name: y}]}]}",
                        ",who, / ,Ann, / ,, / ,Bob, / ,, / ,x,y / ,1,2"))
                .isEqualTo("Ann / Bob & 1,2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Total,3,3.50 EUR   | ''
            Total,,3.50 EUR    | ''
            Total,3,3.50       | ''
            Total,3,999.00 EUR | 4 amount total-mismatch
            """)
    void aTotalWhoseUnitIsSplitOffIsChecked(String last, String errors) {
        Conversion result = Conversion.of("""
                parser:
                  columns:
                    - {name: item}
                    - {name: n, type: integer}
                    - {name: price, split: '(\\S+) (\\w+)', parts: [{name: amount, type: decimal}, {name: unit}]}
                """, "item,n,price\nInk,1,1.50 EUR\nPaper,2,2.00 EUR\n" + last);

        assertThat(result.values("rows")).containsExactly("Ink,1,1.50,EUR", "Paper,2,2.00,EUR");
        assertThat(String.join("; ", result.errors())).isEqualTo(errors);
    }

    @Test
    void aLabelledRowWhoseSplitHasNoNumberIsData() {
        Conversion result = Conversion.of(
                "parser: {columns: [{name: item}, {name: price, split: '(\\d*)(.*)', parts: [{name: n, type: integer}, {name: unit}]}]}",
                "item,price\nInk,1EUR\nTotal,free\n");

        assertThat(result.rows())
                .containsExactly("{'item':'Ink','n':1,'unit':'EUR'}", "{'item':'Total','n':null,'unit':'free'}");
    }
}
