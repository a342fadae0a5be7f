package org.feedmill.tree;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Brief;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EqualsTest {
    private static final String STATEMENT = """
            parser:
              records:
                - {name: head, occurs: 0..1, columns: [{is: H}, {name: total, type: decimal, equals: sum(entry.amount)}]}
                - name: batch
                  columns: [{is: B}, {name: entries, type: integer, equals: count(entry)}]
                  records:
                    - {name: entry, columns: [{is: E}, {name: cur, maxLength: 3}, {name: amount, type: decimal, max: 50}]}
                    - name: control
                      columns:
                        - {is: C}
                        - {name: cur}
                        - {name: total, type: decimal, equals: sum(entry.amount where entry.cur = cur)}
            converter: [{dataset: entries, from: entry, drop: [cur]}]
            errors: {maxRejected: 9}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            H,6 / B,2 / E,EUR,1 / E,USD,2 / B,0 / B,1 / E,EUR,3  | 1 / 2 / 3
            H,3.00 / B,2 / E,EUR,3 / E,EUR,                      | 3 / null
            H,0 / B,0                                            | none
            H,2 / B,1 / E,EUR,1                                  | refused ! 1 total total-mismatch
            H, / B,1 / E,EUR,1                                   | refused ! 1 total total-mismatch
            B,1 / E,EUR,1 / E,EUR,2 / B,2 / E,EUR,3              | refused ! 1 entries total-mismatch ! 4 entries total-mismatch
            H,9 / B,2 / E,EUR,1                                  | refused ! 1 total total-mismatch ! 2 entries total-mismatch
            """)
    void aHeaderMayStateTheTotalsOfLaterRecords(String lines, String expected) {
        assertThat(Brief.of(STATEMENT, lines)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            B,3 / E,EUR,1 / E,USD,2 / E,EUR,4 / C,USD,2 / C,EUR,5 / C,PLN,0 | 1 / 2 / 4
            B,1 / E,EUR,1 / C,EUR,1 / B,1 / E,EUR,2 / C,EUR,2    | 1 / 2
            B,2 / E,,1 / E,EUR,2 / C,,1                          | 1 / 2
            B,2 / E,EUR,1 / E,USD,2 / C,EUR,1 / C,USD,3          | refused ! 5 total total-mismatch
            """)
    void eachCurrencyHasItsOwnTrailer(String lines, String expected) {
        assertThat(Brief.of(STATEMENT, lines)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            H,61 / B,2 / E,EUR,1 / E,EUR,60 / C,EUR,61   | 1 ! 4 amount check-failed
            H,3 / B,2 / E,EUR,1 / E,EURO,2 / C,EURO,2    | 1 ! 4 cur check-failed
            B,2 / E,EUR,1 / E,EUR,x                      | 1 ! 3 amount bad-value
            B,2 / E,EUR,1 / E,USD,x / C,EUR,1            | 1 ! 3 amount bad-value
            B,2 / E,EUR,1 / E,EUR,x / C,EUR,1            | refused ! 3 amount bad-value ! 4 total total-mismatch
            B,2 / E,EUR,1 / E,USD,2,2 / C,EUR,1          | refused ! 3 row-too-long ! 4 total total-mismatch
            B,1 / E,EUR,1 / C,EUR,x                      | refused ! 3 total bad-value ! 3 total total-mismatch
            """)
    void totalsIncludeRejectedRowsAndOneThatCannotBeCheckedRefusesTheFile(String lines, String expected) {
        assertThat(Brief.of(STATEMENT, lines)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {name: a, type: integer}, {name: b, type: decimal, equals: a * 2}     | 1;2.0 / ;   | 1,2.0
            {name: a, type: integer}, {name: b, type: decimal, equals: a * 2}     | 1;2 / 2;5   | refused ! 2 b total-mismatch
            {name: a, type: integer}, {name: b, type: decimal, equals: 1 / a}     | 1;1 / 0;1   | refused ! 2 b total-mismatch
            {name: a, type: integer, equals: index}, {name: b}                    | 1;x /  / 2;y | 1,x / 2,y
            {name: a, type: integer, equals: index}, {name: b}                    | 1;x / 3;y   | refused ! 2 a total-mismatch
            {name: a, type: integer, equals: sum(v)}, {name: v, type: integer, repeat: rest} | 3;1;2 / 0 | 3,[1,2] / 0,[]
            {name: a, type: integer, equals: sum(v)}, {name: v, type: integer, repeat: rest} | 3;1;2 / 4;1 | refused ! 2 a total-mismatch
            {name: v, type: integer, repeat: rest, equals: index}                 | 1;2 / 1;3   | refused ! 2 v total-mismatch
            {name: a, type: integer}, {name: b, type: integer, equals: sum(rows.a where rows.index <= index)} | 1;1 / 2;3 | 1,1 / 2,3
            """)
    void aColumnOfATableMayEqualAnyExpression(String columns, String lines, String expected) {
        assertThat(Brief.of("parser: {header: false, columns: [" + columns + "]}", lines))
                .isEqualTo(expected);
    }

    @Test
    void aCountOfEverythingTakesContinuationsButNotSkippedLinesOrItems() {
        String template = """
                tokenizer: {continuation: '88,'}
                parser:
                  skip: ['^Page']
                  records:
                    - name: group
                      columns: [{is: G}]
                      records:
                        - {name: entry, columns: [{is: E}, {name: v, repeat: rest}]}
                        - {name: control, occurs: 1, columns: [{is: C}, {name: n, type: integer, equals: count()}]}
                    - {name: end, occurs: 1, columns: [{is: Z}, {name: n, type: integer, equals: count()}]}
                converter: [{dataset: entries, from: entry}]
                """;

        Conversion result = Brief.convert(template, "G / E,a,b / 88,c / Page 2 /  / C,4 / G / C,2 / Z,7");

        assertThat(result.errors()).isEmpty();
        assertThat(result.rows("entries")).containsExactly("{'v':['a','b','c']}");
    }

    @Test
    void aHeadersWrongTotalStandsInFileOrderAmongTheErrors() {
        assertThat(Brief.of(STATEMENT, "H,1 / B,2 / E,EUR,1 / E,EUR,60"))
                .isEqualTo("refused ! 1 total total-mismatch ! 4 amount check-failed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"split: '(\\d+)x', parts: [%s]", "oneOf: [%s]"})
    void anEmptyCellStatesNoTotalThoughItIsSplitOrOneOfSeveral(String compound) {
        String template = "parser: {records: [{name: e, columns: [{is: E}]}, {name: t, columns: [{is: T}, {%s}]}]}"
                .formatted(compound.formatted("{name: n, type: integer, equals: count(e)}"));

        assertThat(Brief.of(template, "E, / T,")).isEqualTo("refused ! 2 n total-mismatch");
    }

    @Test
    void anOptionalTotalIsCheckedOnlyIfTheFileHasIt() {
        String template = """
                parser:
                  fileValues: [{name: n, find: 'Rows: (.*)', type: integer, optional: true, equals: count(rows)}]
                  columns: [{name: a}, {name: b}, {name: of, type: integer, optional: true, equals: count(rows)}]
                """;

        assertThat(Brief.of(template, "a,b / 1,2")).isEqualTo("1,2,null");
        assertThat(Brief.of(template, "Rows: 2 / a,b,of / 1,2,"))
                .isEqualTo("refused ! 1 n total-mismatch ! 3 of total-mismatch");
    }

    @Test
    void aTotalThatNoLineCouldReachIsAnErrorAtLoad() {
        Conversion result = Brief.convert(
                "parser: {records: [{name: d, columns: [{}, {}]}, {name: t, columns: [{is: T}, {name: n, type: integer, equals: count(d)}]}]}",
                "1,2 / T,5");

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.said()).contains("no line could be a 't', since 'd' takes them all");
    }
}
