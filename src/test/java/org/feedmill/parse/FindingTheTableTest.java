package org.feedmill.parse;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Brief;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class FindingTheTableTest {
    private static final String ITEMS = "parser: {columns: [{name: item_name}, {name: amount, type: decimal}]}\n";
    private static final String PEN = "{'item_name':'pen','amount':1.5}";
    private static final String INK = "{'item_name':'ink','amount':2}";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "item_name,amount\npen,1.5\nink,2",
                "\uFEFFPrices; all\r\n;;\r\n AMOUNT ;x;Item Name\r\n1,5;;pen\r\n;;\r\n2;;ink\r\n3,5;;Summe:\r\n;;\r\n",
                "item-name|amount\rpen|1.5\ritem-name|amount\rink|2\r",
                "item_name,amount\npen,1.5\n\uFEFF\"amount\",\"item_name\"\n2,ink\n",
                "item_name\tamount\npen\t1.5\t\t\nink\t2\t\t\n",
                "item_name,amount,\npen,1.5\nink,2\n",
                "\"A \"broken\" title\nitem_name,amount\npen,1.5\nink,2\n",
                "sep=;\nitem_name;amount\npen;1.5\nink;2\n"
            })
    void aFileAsPeopleSaveItReadsLikeAClean(String input) {
        Conversion result = Conversion.of(ITEMS, input);

        assertThat(result.rows()).containsExactly(PEN, INK);
        assertThat(result.exit()).isZero();
    }

    @Test
    void theReportGivesEachSkippedRowAReason() {
        JsonNode report = Conversion.of(
                        "tokenizer: {comment: '#'}\nparser: {skip: ['^Page \\d'], columns: [{name: a, type: integer}, {name: b}]}",
                        "Title\na,b,Remark\n#\n1,x,\n\nPage 2\na,b,Remark\n2,y,\n3,Total,\n")
                .report();

        assertThat(report.get("skipped")
                        .propertyStream()
                        .map(reason -> reason.getKey() + " " + reason.getValue().at("/examples/0/line")))
                .containsExactly(
                        "outside-table 1",
                        "header 2",
                        "repeated-header 7",
                        "blank 5",
                        "comment 3",
                        "skip-pattern 6",
                        "totals 9");
        assertThat(report.at("/ignored/columns")).hasToString("[\"Remark\"]");
    }

    @Test
    void theHeaderMustStandInTheFirstThousandRows() {
        assertThat(Conversion.of(ITEMS, "x\n".repeat(999) + "item_name;amount\npen;1.5")
                        .rows())
                .containsExactly(PEN);
        assertThat(Conversion.of(ITEMS, "x\n".repeat(1000) + "item_name;amount\npen;1.5")
                        .errors())
                .containsExactly("1 item_name missing-column");
    }

    @Test
    void eachBlockIsMatchedAfreshAndItsRejectsCanBeMended() {
        String template = ITEMS + "tokenizer: {tableSeparator: ===}";
        Conversion result = Conversion.of(
                template,
                "item_name,amount\npen,x1.5\ncap,1\n===\nNotes\n===\namount,item_name\nx2,ink\n5,nib\n5,Total\n");

        assertThat(result.counts()).containsExactly(2L, 2L, 6L);
        assertThat(result.report().at("/ignored/blocks/0/text").asString()).isEqualTo("Notes");
        assertThat(Conversion.of(template, result.text("rejects.csv").replace("x", ""))
                        .rows())
                .containsExactly(PEN, INK);
    }

    @Test
    void aBlockWithMostHeadingsRefusesTheFile() {
        Conversion result = Conversion.of(
                "tokenizer: {tableSeparator: ===}\nparser: {columns: [{name: a}, {name: b}, {name: qty}]}",
                "a,b,qty\n1,2,3\n===\na,b,qyt\n4,5,6\n");

        assertThat(result.errors()).containsExactly("4 qty missing-column");
        assertThat(result.said()).contains("'qyt'");
    }

    @Test
    void aPositionSettlesAHeadingThatStandsTwiceOrIsEmpty() {
        String input = "id,amount,Amount,\n1,5,6,CR\n";

        assertThat(Conversion.of("parser: {columns: [{name: id}, {name: amount, at: 3}, {name: flag, at: 4}]}", input)
                        .rows())
                .containsExactly("{'id':'1','amount':'6','flag':'CR'}");
        assertThat(Conversion.of("parser: {columns: [{name: id}, {name: amount}]}", input)
                        .errors())
                .containsExactly("1 amount ambiguous-column");
        assertThat(Conversion.of("parser: {columns: [{name: id}, {name: x, header: amount, at: 4}]}", input)
                        .errors())
                .containsExactly("1 x missing-column");
    }

    @Test
    void aValueThatReadsLikeItsHeadingIsData() {
        assertThat(Conversion.of("parser: {columns: [{name: kind}]}", "id,kind\n1,Kind\n")
                        .rows())
                .containsExactly("{'kind':'Kind'}");
    }

    @Test
    void anExtraSeparatorPassesOnlyIfMostOfTheFirstHundredRowsHaveIt() {
        String header = "item_name,amount\n";

        assertThat(Conversion.of(ITEMS, header + "a,1\n".repeat(49) + "b,2,\n".repeat(200))
                        .counts())
                .containsExactly(249L, 0L, 1L);
        assertThat(Conversion.of(ITEMS, header + "a,1\n".repeat(50) + "b,2,\n".repeat(200))
                        .counts())
                .containsExactly(50L, 200L, 1L);
        assertThat(Conversion.of(ITEMS, header + "a,1,\nb,2,\nc,3,4\n").errors())
                .containsExactly("4 row-too-long");
    }

    @Test
    void withNoHeaderTheColumnCountPicksTheSeparator() {
        String template = "parser: {header: false, columns: [{name: a}, {name: b, at: 3}]}";

        assertThat(Conversion.of(template, "1,5;x;2;;\n3;y\n").rows()).containsExactly("{'a':'1,5','b':'2'}");
        assertThat(Conversion.of(template, "1,5;x;2,5\n").errors()).containsExactly("1 ambiguous-separator");
    }

    @Test
    void totalsIncludeRejectedRowsAndDurations() {
        Conversion result = Conversion.of(
                "parser: {columns: [{name: who}, {name: n, type: integer, max: 5}, {name: length, type: duration}]}",
                "who,n,length\na,1,0:00:50\nb,9223372036854775806,20\nRazem,9223372036854775807,0:01:10\n");

        assertThat(result.errors()).containsExactly("3 n check-failed");
        assertThat(result.counts()).containsExactly(1L, 1L, 2L);
    }

    @Test
    void onlyTheLastRowCanBeTotals() {
        assertThat(Conversion.of(ITEMS, "item_name,amount\nTotal,2\npen,1.5\n").counts())
                .containsExactly(2L, 0L, 1L);
        assertThat(Conversion.of(ITEMS, "item_name,amount\npen,1.5\nTotal,2\n" + ",\n".repeat(50_000))
                        .errors())
                .containsExactly("3 amount total-mismatch");
    }

    @Test
    void noRowIsSkippedAsTotalsUnlessANumberInItWasChecked() {
        assertThat(Conversion.of(ITEMS, "item_name,amount,phone\npen,1.5,1\nSom,,600100200\n")
                        .errors())
                .containsExactly("3 total-mismatch");
        assertThat(Conversion.of(ITEMS, "item_name,amount\npen,1.5\nTotal,1.5,55\n")
                        .errors())
                .containsExactly("3 row-too-long");
        assertThat(Conversion.of(ITEMS, "item_name,amount\npen,1.5\nTotal,\n").counts())
                .containsExactly(2L, 0L, 1L);
        assertThat(Conversion.of("parser: {columns: [{name: id}, {name: firm}]}", "id,firm\n1,Shell\n2,Total\n")
                        .counts())
                .containsExactly(2L, 0L, 1L);
    }

    @Test
    void aLaterHeaderThatLacksAColumnRefusesTheFile() {
        assertThat(Conversion.of("parser: {columns: [{name: a}, {name: b}, {name: c}]}", "a,b,c\n1,2,3\nb,a,d\n5,4,6\n")
                        .errors())
                .containsExactly("3 c missing-column");
    }

    @Test
    void aTitleIsNeverTakenForTheHeaderOfOptionalColumns() {
        String columns = "columns: [{name: account}, {name: amount, optional: true}]}";
        String input = "Account,123\nPeriod,March\naccount,amount\n9,1\n";
        String row = "{'account':'9','amount':'1'}";

        assertThat(Conversion.of("parser: {" + columns, "Account\naccount,amount\n9,1\n")
                        .rows())
                .containsExactly(row);
        assertThat(Conversion.of("parser: {" + columns, input).errors()).containsExactly("1 ambiguous-column");
        assertThat(Conversion.of("parser: {skip: ['^Account,'], " + columns, input)
                        .rows())
                .containsExactly(row);
    }

    @Test
    void aHeaderWithAStrayQuoteDoesNotDropItsBlock() {
        Conversion result = Conversion.of(
                ITEMS + "tokenizer: {tableSeparator: ''}", "item_name,amount\npen,1\n,\n\"item_name,amount\nink,2\n");

        assertThat(result.errors()).containsExactly("4 missing-column");
        assertThat(result.said()).contains("stray quote");
    }

    @Test
    void aColumnIsNotReadFromAPositionThatItsHeadingHasLeft() {
        assertThat(Conversion.of("parser: {columns: [{name: id}, {name: amount, at: 2}]}", "id,c,amount\n1,2,3\n")
                        .errors())
                .containsExactly("1 amount missing-column");
    }

    @Test
    void underAHeaderOfOneCellEvenADeclaredSeparatorCutsNothing() {
        assertThat(Conversion.of("tokenizer: {cellSeparator: ','}\nparser: {columns: [{name: a}]}", "a\nSmith, J\n")
                        .rows())
                .containsExactly("{'a':'Smith, J'}");
    }

    @Test
    void paddedRowsCountForTheirSeparator() {
        assertThat(Conversion.of(
                                "parser: {header: false, shortRows: pad, columns: [{name: a}, {}, {}]}",
                                "1;2\n4;5\nx,y,z;1\n")
                        .rows())
                .containsExactly("{'a':'1'}", "{'a':'4'}", "{'a':'x,y,z'}");
    }

    @Test
    void aFileOfBlankRowsIsEmpty() {
        assertThat(Conversion.of(ITEMS, "\uFEFF\n \n").errors()).containsExactly("empty-file");
    }

    @Test
    void aDosEndMarkOnALineOfItsOwnIsSkipped() {
        assertThat(Brief.of("parser: {columns: [{name: a}, {name: b}]}", "a,b / 1,2 / \u001A"))
                .isEqualTo("1,2");
    }
}
