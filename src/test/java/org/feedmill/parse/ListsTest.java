package org.feedmill.parse;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Brief;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListsTest {
    private static String read(String columns, String lines) {
        return Brief.of("tokenizer: {cellSeparator: ';'}\nparser: {header: false, columns: [" + columns + "]}", lines);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            2;1;2;z / 0;y / 2;;2;x       | 2,[1,2],z / 0,[],y / 2,[null,2],x
            0;y / 2;1;z / 1;1;2;z        | 0,[],y ! 2 row-too-short ! 3 row-too-long
            0;y / 2;a;b;z                | 0,[],y ! 2 v bad-value ! 2 v bad-value
            0;y / x;1;z / ;z / -1;z      | 0,[],y ! 2 n bad-value ! 3 v missing-value ! 4 v bad-value
            0;y / 99999;1;z              | 0,[],y ! 2 row-too-short
            """)
    void aCountSaysHowManyCellsAListTakes(String lines, String expected) {
        assertThat(read("{name: n, type: integer}, {name: v, type: integer, repeat: n}, {name: t}", lines))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {name: v, repeat: rest}                                  | a;1;;2;;; / b    | a,[1,null,2] / b,[]
            {name: v, repeat: rest, required: true}                  | a;1 / b;;2       | a,[1] ! 2 v missing-value
            {name: v, repeat: 2, default: z}                         | a;;1             | a,[z,1]
            {name: v, repeat: rest, unique: true}                    | a;1;2 / b;3;3 / c;2 | a,[1,2] ! 2 v check-failed ! 3 v check-failed
            {name: v, repeat: rest, type: decimal}                   | a;1,234 / b;1;2,5 | a,[1.234] / b,[1,2.5]
            {name: v, repeat: length(id) / 2}                        | ab;1 / abc;1     | ab,[1] ! 2 v bad-value
            {repeat: 2}, {name: t}, {repeat: rest}                   | a;1;2;3;4;5      | a,3
            {name: t, at: 4}, {name: u}                              | a;1;2;3;4        | a,3,4
            {name: g, repeat: rest, columns: [{name: x}, {name: y}]} | a;1;2;3; / b;1;2;3 | a,[{1,2},{3,null}] ! 2 row-too-short
            {name: g, repeat: rest, columns: [{name: x}, {name: y}]} | a;;;1;2;;        | a,[{null,null},{1,2}]
            {name: g, repeat: 2, oneOf: [{name: n, type: integer}, {name: t}]}        | a;1;x | a,[{1,null},{null,x}]
            {name: g, repeat: 2, split: '(.)=(.)', parts: [{name: k}, {name: v}]}     | a;x=1; | a,[{x,1},{null,null}]
            {name: g, repeat: rest, columns: [{name: k, flows: {A: [{name: x}], B: []}}]} | a;A;1;B;A;2 / b;B;C | a,[{A,1},{B,null},{A,2}] ! 2 k unknown-flow
            {name: g, repeat: rest, columns: [{name: n, type: integer}, {name: v, repeat: n}]} | a;2;x;y;0;1;z / b;1;w | a,[{2,[x,y]},{0,[]},{1,[z]}] / b,[{1,[w]}]
            {name: g, repeat: 2, columns: [{name: v, repeat: index}]} | a;x;y;z         | a,[{[x]},{[y,z]}]
            """)
    void listsHoldAnyKindOfColumn(String columns, String lines, String expected) {
        assertThat(read("{name: id}, " + columns, lines)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            id,Jan,Feb,note / a,1,2,x                      | a,[1,2],x
            note,x,Jan,Feb,id / x,9,1,2,a                  | a,[1,2],x
            id,Jan,note / a,1,2                            | refused ! 2 row-too-short
            id,Feb,note / a,1,2                            | refused ! 1 months missing-column
            id,Jan,Feb,note / a,1,2, / b,3,, / Total,4,2,  | a,[1,2],null / b,[3,null],null
            id,Jan,Feb,note / a,1,2, / b,3,, / Total,2,4,  | a,[1,2],null / b,[3,null],null ! 4 months total-mismatch ! 4 months total-mismatch
            id,Jan,Feb,note / a,1,2, / ,3,4, / Total,4,6,  | a,[1,2],null ! 3 id missing-value
            """)
    void aListOfMonthsStartsAtItsHeadingAndIsTotalledByMonth(String lines, String expected) {
        String template =
                "parser: {columns: [{name: id, required: true}, {name: months, header: Jan, type: integer, repeat: 2}, {name: note}]}";

        assertThat(Brief.of(template, lines)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            id,1,2,3 / a,1,2,3 / b,4,,   | a,[1,2,3] / b,[4]
            1,v,3,id / 1,2,3,a           | a,[2,3]
            id,1,2 / a,1,2 / b,1,2,3     | a,[1,2] ! 3 row-too-long
            """)
    void underAHeaderTheRestEndsAtTheNextColumn(String lines, String expected) {
        assertThat(Brief.of("parser: {columns: [{name: id}, {name: v, repeat: rest}]}", lines))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {name: v, at: 7-8, type: integer, repeat: 3}    | apple 010203 / pear  01   3 / plum  01 | apple,[1,2,3] / pear,[1,null,3] / plum,[1,null,null]
            {name: v, at: 7-8, type: integer, repeat: rest} | apple 010203 / pear / plum  010 | apple,[1,2,3] / pear,[] ! 3 row-too-short
            {name: v, at: 7-8, type: integer, repeat: 2}    | apple 0102 / pear  0304 / Total 0406 | apple,[1,2] / pear,[3,4]
            {name: v, at: 7-8, type: integer}               | apple 01 / pear  03 / Total 04 | apple,1 / pear,3
            {name: v, at: 7-8, type: integer}               | apple 01 / pear  03 / Total 05 | apple,1 / pear,3 ! 3 v total-mismatch
            {name: g, repeat: rest, columns: [{name: k, at: 7}, {name: n, at: 8-9, type: integer}]} | apple A01B02 | apple,[{A,1},{B,2}]
            {name: g, at: 7-10, repeat: 2, columns: [{name: k, at: 7}, {name: v, at: 8, repeat: 2}]} | apple A12-B34- | apple,[{A,[1,2]},{B,[3,4]}]
            """)
    void fixedWidthListsRepeatTheirRangeAndMayEndInATotal(String column, String lines, String expected) {
        assertThat(Brief.of(
                        "tokenizer: {type: fixed}\nparser: {columns: [{name: id, at: 1-6}, " + column + "]}", lines))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a;2;1;2;1;3 / b;0 / c;1;4  | 1,a.1.1,3,3 / 2,a.1.2,3,3 / 3,a.2.1,3,3 / 4,c.1.1,4,1
            a;1;1 / b;1;2;1;x          | 1,a.1.1,1,1 ! 2 v bad-value
            """)
    void aListInAListGivesARowForEachInnerItem(String lines, String expected) {
        String template = """
                parser:
                  header: false
                  columns:
                    - {name: id}
                    - {name: g, repeat: rest, columns: [{name: n, type: integer}, {name: v, type: integer, repeat: n}]}
                converter:
                  - dataset: items
                    from: v
                    rules:
                      - {set: place, text: "{rows.id}.{g.index}.{index}"}
                      - {set: ofGroup, expr: sum(v)}
                      - {set: ofRow, expr: sum(g.n)}
                """;

        assertThat(Brief.of(template, lines)).isEqualTo(expected);
    }

    @Test
    void aCountMayComeFromAnAncestor() {
        String template = """
                parser:
                  records:
                    - name: meter
                      columns: [{is: M}, {name: interval, type: integer}]
                      records: [{name: day, columns: [{is: D}, {name: v, repeat: 1440 / meter.interval}]}]
                errors: {maxRejected: 9}
                """;

        assertThat(Brief.of(template, "M,720 / D,a,b / M,1440 / D,c / D,c,d / M,0 / D,e / M,x / D,f"))
                .isEqualTo(
                        "720 / 1440 / 0 & [a,b] / [c] ! 5 row-too-long ! 7 v bad-value ! 8 interval bad-value ! 9 parent-rejected");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {name: n, type: integer}, {name: r, repeat: n}          | n,r,,  / 1,a,, / 1,a,b,    | 1,[a] ! 3 row-too-long
            {name: k, flows: {A: [{name: r, repeat: rest}], B: []}} | k,x,y / A,1,2 / B,,3       | A,[1,2] ! 3 row-too-long
            {name: id}, {name: who}, {name: r, repeat: rest}        | who,id,Jan,Feb / x,1,5,6   | 1,x,[5,6]
            """)
    void underAHeaderNoFilledCellIsLostBesideAList(String columns, String lines, String expected) {
        assertThat(Brief.of("parser: {columns: [" + columns + "]}", lines)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {name: k, flows: {A: [{name: x}, {}], B: []}}, {name: v, repeat: 2}    | k,d,e,f,g / A,x,y,1,2 / B,,,3,4 / B,5,6,, | A,x,[1,2] / B,null,[3,4] ! 4 row-too-long
            {name: k, flows: {A: [{name: x}, {}], B: []}}, {name: v, repeat: rest} | k,d,e,f,g / B,,,3,4   | B,null,[3,4]
            {name: id}, {name: u, repeat: 1}, {name: v, repeat: 2}                 | id,a,b,c / x,1,2,3    | x,[1],[2,3]
            {name: id}, {name: v, repeat: 2}                                       | id,site,a,b / x,7,1,2 | refused ! 1 v ambiguous-column
            {name: id}, {name: v, repeat: rest}                                    | id / x                | x,[]
            {name: n, type: integer}, {name: u, repeat: n}, {name: v, repeat: 1}   | n,u,a,b / 1,1,,3      | refused ! 1 v missing-column
            {name: n, type: integer}, {name: v, header: r1, repeat: n}             | n,r1,r2,note / 2,a,b,x / 1,a,,y / 1,a,b, | 2,[a,b] / 1,[a] ! 4 row-too-long
            """)
    void underAHeaderAListStartsAtOnePlaceInEveryRow(String columns, String lines, String expected) {
        assertThat(Brief.of("parser: {columns: [" + columns + "]}", lines)).isEqualTo(expected);
    }

    @Test
    void anErrorNamesItsItem() {
        String template = """
                parser: {header: false, columns: [{name: v, type: integer, repeat: rest}]}
                converter: [{dataset: items, from: v, rules: [{set: inverse, expr: 1 / v}]}]
                """;

        assertThat(Brief.convert(template, "1,x,1 / 1,1,0")
                        .text("errors.ndjson")
                        .lines())
                .satisfiesExactly(
                        parsing -> assertThat(parsing).contains("Item 2 of 'v': "),
                        rule -> assertThat(rule).contains("Item 3 of 'v': "));
        assertThat(Brief.convert(template, "0,".repeat(5000)).errors()).hasSize(1000);
    }

    @Test
    void oneBadValueDoesNotPickTheSeparator() {
        String template =
                "parser: {header: false, decimalMark: ',', columns: [{name: k}, {name: v, type: decimal, repeat: rest}]}";

        assertThat(Brief.of(template, "a;1,5 / b;2,5 / c;x,7")).isEqualTo("refused ! 1 ambiguous-separator");
    }

    @Test
    void itemsPastTheLinesEndGiveOneFault() {
        String template =
                "{tokenizer: {type: fixed}, parser: {columns: [{name: n, at: 1-4, type: integer}, {name: v, at: 5, required: true, repeat: n}]}}";

        assertThat(Brief.of(template, "0001a / 9999ab")).isEqualTo("1,[a] ! 2 v missing-value");
    }

    @Test
    void aCountCannotPadAFixedWidthLinePastTheRecordSize() {
        Conversion result = Conversion.of("""
                tokenizer: {type: fixed}
                parser: {trim: false, columns: [{name: n, at: 1-5, type: integer}, {name: notes, at: 6-100005, repeat: n}]}
                """, "00002ab\n99999ab\n");

        assertThat(result.errors()).containsExactly("2 too-large");
        assertThat(result.report().get("cause").asString()).contains("limits.recordSize");
    }
}
