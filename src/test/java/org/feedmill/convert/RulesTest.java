package org.feedmill.convert;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Brief;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    private static String convert(String datasets, String lines) {
        return Brief.of(
                "parser: {header: false, columns: [{name: code}, {name: n, type: decimal}]}\nconverter: [" + datasets
                        + "]",
                lines);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {set: code, text: "{code}: {n * 2}"}                     | a;1.50 / ;2 / b; | a: 3.00,1.50 / : 4,2 / b: ,null
            {set: code, text: "{{{code}}} {{n}}"}                    | a;1             | {a} {n},1
            {set: code, text: "{if(n > 1, '}', code)}"}              | a;1 / a;2       | a,1 / },2
            {set: code, from: code, map: {NO: Norway, 007: 1.10}}    | NO;1 / 007;2 / 7;3 / ;4 | Norway,1 / 1.10,2 / null,4 ! 3 code no-match
            {set: code, from: code, map: {a: b}, otherwise: other}   | a;1 / x;2 / ;3  | b,1 / other,2 / null,3
            {set: code, from: code, map: {"": none, a: ""}}          | ;1 / a;2        | none,1 / null,2
            {set: code, from: code, map: {a: lower, A: upper}}       | a;1 / A;2       | lower,1 / upper,2
            {set: code, from: n, map: {1: one, 2.5: more}}           | a;1.00 / a;2.50 | one,1.00 / more,2.50
            {set: n, expr: n + 1}, {set: n, expr: n * 2}             | a;1             | a,4
            {set: n, expr: n + 1}, {set: was, from: rows.n}          | a;1             | a,2,1
            {set: was, from: n}, {set: n, from: code}, {set: code, from: was} | a;1    | 1,a,1
            {set: x, value: 007}, {set: y, expr: length(x)}          | a;1             | a,1,007,3
            {set: x, expr: 1 / n}, {set: y, expr: x + 1}, {set: z, from: code, map: {a: b}} | a;1 / x;0 | a,1,1,2,b ! 2 x bad-value ! 2 z no-match
            {set: [x], from: n}, {set: [y], value: v}, {set: [z], text: "{x}{y}"} | a;1 | a,1,1,v,1v
            {set: [x], expr: n + 1}, {set: [y], from: code, map: {a: b}} | a;1         | a,1,2,b
            {set: x, expr: n * 2}, {set: y, expr: sum(rows.n)}       | a;1 / b;2       | a,1,2,3 / b,2,4,3
            """)
    void rulesRunInOrderAndAFieldHidesItsColumn(String rules, String lines, String expected) {
        assertThat(convert("{dataset: out, rules: [" + rules + "]}", lines)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            where: n > 1                                              | a;1 / b;2 / c;  | b,2
            where: n > 1                                              | a;1             | none
            where: n != 0, rules: [{set: n, expr: 1 / n}]             | a;0 / b;2       | b,0.5
            where: 1 / n > 0                                          | a;0 / b;2       | b,2 ! 1 where bad-value
            where: n > 1, rules: [{set: x, expr: index}]              | a;1 / b;2       | b,2,2
            where: n = max(rows.n)                                    | a;1 / b;3 / c;2 | b,3
            drop: [n, x], rules: [{set: x, from: n}, {set: y, from: x}] | a;1           | a,1
            """)
    void wherePicksRowsBeforeTheRulesAndDropRemovesFieldsAfterThem(String keys, String lines, String expected) {
        assertThat(convert("{dataset: out, " + keys + "}", lines)).isEqualTo(expected);
    }

    @Test
    void aRowIsSkippedOnlyIfEveryWhereDropsItAndRejectedIfAnyDatasetFails() {
        Conversion result = Brief.convert("""
                parser: {header: false, columns: [{name: n, type: integer}]}
                converter:
                  - {dataset: even, where: n % 2 = 0}
                  - {dataset: large, where: n > 4, rules: [{set: n, expr: 8 / (n - 6)}]}
                """, "1 / 2 / 5 / 6 / 8");

        assertThat(result.rows("even")).containsExactly("{'n':2}", "{'n':8}");
        assertThat(result.rows("large")).containsExactly("{'n':-8}", "{'n':4}");
        assertThat(result.counts()).containsExactly(3L, 1L, 1L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            O,a,1,2 / I,x / O,b,3,0 / I,y / O,c | a / c & 6 / 3 & x,a ! 3 v bad-value ! 4 parent-rejected
            O,skip,1 / I,x                      | none & 6 & x,skip
            """)
    void aFaultInOneItemRejectsTheWholeRecordButAWhereKeepsItsChildren(String lines, String expected) {
        String template = """
                parser:
                  records:
                    - name: order
                      columns: [{is: O}, {name: id}, {name: v, type: integer, repeat: rest}]
                      records: [{name: item, columns: [{is: I}, {name: sku}]}]
                converter:
                  - {dataset: orders, from: order, where: id != 'skip', drop: [v]}
                  - {dataset: values, from: v, rules: [{set: v, expr: 6 / v}]}
                  - {dataset: items, from: item, rules: [{set: id, from: order.id}]}
                errors: {maxRejected: 9}
                """;

        assertThat(Brief.of(template, lines)).isEqualTo(expected);
    }

    @Test
    void everyRuleTakesDottedNames() {
        String template = """
                parser:
                  records:
                    - name: bill
                      columns: [{is: B}, {name: me}, {name: day, type: date}]
                      records:
                        - name: call
                          columns: [{is: C}, {name: way}, {name: clock, type: time}]
                          records: [{name: party, occurs: 1, columns: [{is: P}, {name: peer}]}]
                converter:
                  - dataset: calls
                    from: call
                    model: connection
                    rules:
                      - {set: [source, target], direction: call.way, incoming: in, self: bill.me, other: party.peer}
                      - {set: at, combine: [bill.day, clock]}
                      - {set: kind, from: party.peer, map: {112: alarm}, otherwise: voice}
                """;

        assertThat(Brief.of(template, "B,601,2024-01-31 / C,in,10:00 / P,602 / C,out,11:00 / P,112"))
                .isEqualTo("602,601,2024-01-31T10:00:00,null,null,voice / 601,112,2024-01-31T11:00:00,null,null,alarm");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {set: n, expr: -n}, {set: all, expr: sum(n)}       | Write rows.n
            {set: m, expr: -n}, {set: all, expr: sum(m)}       | not over the fields that rules set
            {set: m, expr: -n}, {set: all, expr: sum(rows.n * m)} | not over the fields that rules set
            {set: m, expr: -n}, {set: all, expr: sum(n where n > m)} | not over the fields that rules set
            {set: d, expr: "format(at, 'yyyy-MM-DD')"}         | the day of the year
            {set: d, expr: "format(at, 'hh:mm')"}              | 12-hour clock
            """)
    void aRuleThatWouldQuietlyMeanSomethingElseIsAnErrorAtLoad(String rules, String words) {
        Conversion result = Brief.convert(
                "{parser: {columns: [{name: n, type: integer}, {name: at, type: datetime}]}, converter: [{dataset: rows, rules: ["
                        + rules + "]}]}",
                "n,at");

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.said()).contains(words);
    }

    @Test
    void timesWithAndWithoutAnOffsetHaveNoLeast() {
        String template =
                "{parser: {columns: [{name: t, type: datetime}]}, converter: [{dataset: rows, rules: [{set: m, expr: min(rows.t)}]}]}";

        assertThat(Brief.of(template, "t / 2024-01-01T10:00+05:00 / 2024-01-01T08:00"))
                .isEqualTo("refused ! 2 m bad-value ! 3 m bad-value");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | k,n / a,1 / Total,1 / --- / k,n / b,2
            false | a,1 / Total,1 / --- / b,2
            """)
    void aTotalsRowHasNoIndex(boolean header, String lines) {
        String template = """
                tokenizer: {tableSeparator: '---'}
                parser: {header: %s, columns: [{name: k}, {name: n, type: integer}]}
                converter: [{dataset: rows, drop: [n], rules: [{set: place, text: '{index} of {count(rows)}'}]}]
                """;

        assertThat(Brief.of(template.formatted(header), lines)).isEqualTo("a,1 of 2 / b,2 of 2");
    }
}
