package org.feedmill.parse;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Book;
import org.feedmill.testing.Brief;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Several tables in one file, and where each ends. */
class TablesTest {
    private static final String HEADED = """
            parser:
              tables:
                - {name: orders, columns: [{name: id}, {name: city}, {name: amount, type: decimal}]}
                - {name: lines, columns: [{name: id}, {name: sku}, {name: qty, type: integer}]}
            """;
    private static final String IN_ORDER = """
            tokenizer: {tableSeparator: "---"}
            parser:
              header: false
              skip: ^Page
              tables:
                - {name: owner, columns: [{name: name}]}
                - {name: calls, columns: [{name: number}, {name: seconds, type: integer}]}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id,city,amount / 1,Oslo,5 / QTY,Sku,ID,more / 2,A,1,x / id,city,amount / 2,Rome,6 | 1,Oslo,5 / 2,Rome,6 & 1,A,2
            id;sku;qty / id;city;amount / 1;Oslo;5 | 1,Oslo,5 & none
            Orders / id,city,amount / 1,Oslo,5 / ,Total,5 /  / Lines / id,sku,qty / 1,A,2 / ,Sum,2 | 1,Oslo,5 & 1,A,2
            id,city,amount / 1,Oslo,5 / ,Total,6 / id,sku,qty / 1,A,2 | 1,Oslo,5 & 1,A,2 ! 3 amount total-mismatch
            id,city,amount / 1,sku,5 / id,sku,qty | 1,sku,5 & none
            id,city,amount / 1,Oslo,5 | refused ! missing-column
            id,city,amount / 1,Oslo,5 / id,sku,qyt / 1,A,2 / id,sku,qty | refused ! 3 qty missing-column
            id,sku,qyt / 1,A,2 / id,city,amount / id,sku,qty | refused ! 1 qty missing-column
            id,city,amount,sku,qty / 1,Oslo,5,A,2 | refused ! 1 ambiguous-column
            """)
    void eachIsFoundByItsHeader(String lines, String expected) {
        assertThat(Brief.of(HEADED, lines)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Acme / --- / 601;5 / 602;7 | Acme & 601,5 / 602,7
            --- / Page 1 / Acme / --- / 601,5 / --- / Page 2 | Acme & 601,5
            Acme / --- | Acme & none
            Acme | refused ! missing-column
            Acme / --- / 601;5 / --- / 602;7 | refused ! 5 unknown-record
            """)
    void withNoHeaderTheyTakeTheBlocksInOrder(String lines, String expected) {
        assertThat(Brief.of(IN_ORDER, lines)).isEqualTo(expected);
    }

    @Test
    void aTableHasOptionsAndAnIndexOfItsOwn() {
        String template = """
                tokenizer: {tableSeparator: ""}
                parser:
                  tables:
                    - {name: head, header: false, nulls: n/a, columns: [{name: key}, {name: value}]}
                    - {name: items, skip: ^x, columns: [{name: id}, {name: qty, type: integer}]}
                    - {name: notes, optional: true, columns: [{name: note}]}
                converter:
                  - {dataset: head, from: head}
                  - {dataset: items, from: items, rules: [{set: n, expr: index}, {set: all, expr: count(head)}]}
                """;

        assertThat(Brief.of(template, "a,n/a / x,1 /  / id,qty / n/a,1 / x,2 / Total,1 / id,qty / b,3"))
                .isEqualTo("a,null / x,1 & n/a,1,1,2 / b,3,2,2");
    }

    @Test
    void sheetsTellTablesWithTheSameHeadingsApart() {
        byte[] book = Book.xlsx()
                .sheet("Out")
                .row("n")
                .row(1)
                .sheet("In")
                .row("n")
                .row(2)
                .bytes();
        String template =
                "parser: {tables: [{name: in, sheet: In, columns: [{name: n}]}, {name: out, columns: [{name: n}]}]}";

        Conversion result = Conversion.of(template, book);

        assertThat(result.values("in")).containsExactly("2");
        assertThat(result.values("out")).containsExactly("1");
        assertThat(Conversion.of(template.replace("sheet: In,", ""), book).errors())
                .containsExactly("Out 1 ambiguous-column");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id,city,amount,,,, / 1,Oslo,5,,id,sku,qty / 2,Rome,6,,1,A,2 | refused ! 2 ambiguous-column
            ,,,,id,city,amount / id,sku,qty,,,, / 1,A,2,,2,Rome,6 | refused ! 3 ambiguous-column
            id,city,amount,,,, / 1,Oslo,5,,,, / ,,,,id,sku,qty / Total,,,,,,0 | 1,Oslo,5 & none
            id,city,amount,,, / 1,Oslo,5,id,sku,qty | refused ! 2 ambiguous-column
            id,city,amount,,,, / ,,,,id,sku,qty / 1,,,,1,A,2 | refused ! 3 ambiguous-column
            id,city,amount,,, / 1,Oslo,5,,, / ,,,,, / a,b,c,id,sku,qty / x,y,z,1,A,2 | 1,Oslo,5 & 1,A,2
            id,city,amount / 1,Oslo,5 / a,b,c,id,sku,qty / x,y,z,1,A,2 | 1,Oslo,5 & 1,A,2
            """)
    void oneBesideAnotherNeverHidesItsRows(String lines, String expected) {
        assertThat(Brief.of(HEADED, lines)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Order lines,, | 1,Oslo,5 & none ! 3 row-too-short
            ,, / Order lines,March, | 1,Oslo,5 & none ! 4 row-too-short
            A2,, / A3,, | 1,Oslo,5 / A2,null,null / A3,null,null & none
            A2,Rome, | 1,Oslo,5 / A2,Rome,null & none
            A2,, / ,, | 1,Oslo,5 / A2,null,null & none
            """)
    void whatMayBeTheNextOnesTitleIsRejected(String between, String expected) {
        assertThat(Brief.of(HEADED, "id,city,amount / 1,Oslo,5 / " + between + " / id,sku,qty"))
                .isEqualTo(expected);
    }
}
