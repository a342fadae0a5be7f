package org.feedmill.parse;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Brief;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which kind of record takes a line, and in what order they may come. */
class RecordsTest {
    private static final String ORDERS = """
            parser:
              %s
              records:
                - {name: head, occurs: 0..1, columns: [{is: H}, {name: h}]}
                - name: order
                  occurs: 1..
                  columns: [{is: O}, {name: id, type: integer, unique: true}]
                  records:
                    - name: item
                      occurs: 1..2
                      columns: [{is: I}, {name: qty, type: integer}]
                      records: [{name: memo, occurs: 0..1, columns: [{is: N}, {name: text}]}]
                    - {name: remark, columns: [{is: N}, {name: text}]}
                - {name: end, occurs: 1, columns: [{is: Z}]}
            converter: [{dataset: o, from: order}, {dataset: i, from: item}, {dataset: m, from: memo}, {dataset: r, from: remark}]
            """;
    private static final String PLAIN = ORDERS.formatted("");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            H,h / O,1 / I,2 / I,3 / O,4 / I,5 / Z   | 1 / 4 & 2 / 3 / 5 & none & none
            O,1 / I,2 / N,a / N,b / N,c / Z         | 1 & 2 & a & b / c
            O;1;; /  /  I ;2 / ;; / Z               | 1 & 2 & none & none
            O\t1 / I\t2 / N\ta,b,c;d / Z            | 1 & 2 & a,b,c;d & none
            O,1 / I,2 / X,1 / Z                     | refused ! 3 unknown-record
            O,1 / I,2 / H,h / Z                     | refused ! 3 out-of-order
            H,h / H,h / O,1 / I,2 / Z               | refused ! 2 out-of-order
            I,2 / O,1 / I,2 / Z                     | refused ! 1 out-of-order
            O,1 / I,2 / I,3 / I,4 / Z               | refused ! 4 out-of-order
            O,1 / I,2 / N,a / N,b / I,3 / Z         | refused ! 5 out-of-order
            O,1 / I,2 / Z / Z                       | refused ! 4 out-of-order
            O,1 / O,2 / I,3 / Z                     | refused ! 2 missing-record
            O,1 / N,a / Z                           | refused ! 2 missing-record
            H,h / Z                                 | refused ! 2 missing-record
            O,1 / I,2                               | refused ! missing-record
            O,1 / I,2 / I,x / Z                     | refused ! 3 qty bad-value ! too-many-rejected
            """)
    void recordsComeInTheDeclaredOrderInnermostKindFirst(String lines, String expected) {
        assertThat(Brief.of(PLAIN, lines)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            O,x / I,2 / N,a / N,b / O,4 / I,5 / Z | 4 & 5 & none & none ! 1 id bad-value ! 2 parent-rejected ! 3 parent-rejected ! 4 parent-rejected
            O,1 / I,x / N,a / I,3 / N,b / Z       | 1 & 3 & b & none ! 2 qty bad-value ! 3 parent-rejected
            O,1 / I,2 / O,1 / I,x / Z             | 1 & 2 & none & none ! 3 id check-failed ! 4 parent-rejected ! 4 qty bad-value
            O,1,2 / I,2 / O,3 / I,4 / Z           | 3 & 4 & none & none ! 1 row-too-long ! 2 parent-rejected
            O,1 / I,2 / O,"3 / I,4 / Z            | 1 & 2 & none & none ! 3 bad-quote ! 4 parent-rejected
            O,1 / I,2 / N / Z                     | 1 & 2 & none & none ! 3 row-too-short
            """)
    void aRejectedRecordTakesItsDescendantsAndNoOthers(String lines, String expected) {
        assertThat(Brief.of(PLAIN + "errors: {maxRejected: 9}", lines)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            header: true         | O,9 / O,1 / I,2 / Z                   | 1 & 2 & none & none
            header: '^Type'      | Title / O,9 / Type,Id / O,1 / I,2 / Z | 1 & 2 & none & none
            header: '^Type'      | O,1 / I,2 / Z                         | refused ! missing-record
            skip: ['^Page', ',0$'] | Page 1 / O,1 / I,0 / Page 2 / I,2 / Z / Page 3 | 1 & 2 & none & none
            shortRows: pad       | O,1 / I / Z                           | 1 & null & none & none
            nulls: ['-']         | O,1 / I,- / N,- / Z                   | 1 & null & null & none
            """)
    void theParsersOptionsHoldForEveryRecord(String option, String lines, String expected) {
        assertThat(Brief.of(ORDERS.formatted(option), lines)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            k != null                   | x,1 / ,2             | 1 & 2
            n = '01'                    | x,01 / x,1           | 1 & 1
            matches(k, '[0-9]+')        | 12,1 / ,2 / 1a,3     | 1 & 2 / 3
            line % 2 = 1                | x,1 /  / x,3 / x,4   | 1 / 3 & 4
            index <= 2                  | x,1 / x,2 / x,3      | 1 / 2 & 3
            count(a) = 0                | x,1 / y,2 / x,3      | 1 & 2 / 3
            sum(a.n) < 3                | x,1 / x,2 / x,3      | 1 / 2 & 3
            count(a where a.k = k) = 0  | x,1 / y,2 / x,3      | 1 / 2 & 3
            file.name = 'input.csv'     | x,1                  | 1 & none
            1 / length(k) > 0 / (line - 2) | x,1 / x,2         | refused ! 2 unknown-record
            """)
    void whenReadsRawCellsAndTheRecordsBefore(String when, String lines, String expected) {
        String template = """
                tokenizer: {cellSeparator: ','}
                parser:
                  records:
                    - name: a
                      when: "%s"
                      columns: [{name: k}, {name: n, type: integer}]
                    - {name: b, columns: [{name: k}, {name: n, type: integer}]}
                converter: [{dataset: a, from: a, drop: [k]}, {dataset: b, from: b, drop: [k]}]
                """;

        assertThat(Brief.of(template.formatted(when), lines)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            A,1,x / A,,y / A,2,z | x & y & z
            A,1,x / B,,y         | refused ! 2 unknown-record
            """)
    void everyIsCellMustMatchAndMayBeEmpty(String lines, String expected) {
        String template = """
                parser:
                  records:
                    - {name: one, columns: [{is: A}, {is: 1}, {name: t}]}
                    - {name: none, columns: [{is: A}, {is: ""}, {name: t}]}
                    - {name: other, columns: [{is: A}, {}, {name: t}]}
                """;

        assertThat(Brief.of(template, lines)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            B;1,234 / E;a / Z;2,5       | none & a
            B;1,234 / E;a / Z;1,000.5   | a & none
            B;1.234 / E;a / Z;2.5       | none & a
            B;1.234 / E;a / Z;2,5       | a & none
            """)
    void whenReadsAnEarlierNumberAsTheRestOfTheFileProvesIt(String lines, String expected) {
        assertThat(Brief.of(byAmount("is: E", "is: E"), lines)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            B;1,234 / S;a / Z;2,5       | none & a
            B;1,234 / L;a / Z;1,000.5   | refused ! 1 amount ambiguous-number ! 2 unknown-record
            B;1.234 / S;a / Z;2.5       | refused ! 1 amount ambiguous-number ! 2 unknown-record
            B;1.234 / L;a / Z;2,5       | a & none
            """)
    void aGuessThatMakesARecordUnknownIsNamedAsTheCause(String lines, String expected) {
        assertThat(Brief.of(byAmount("is: L", "is: S"), lines)).isEqualTo(expected);
    }

    private static String byAmount(String large, String small) {
        return """
                parser:
                  records:
                    - {name: head, occurs: 1, columns: [{is: B}, {name: amount, type: decimal}]}
                    - {name: large, when: head.amount > 100, columns: [{%s}, {name: t}]}
                    - {name: small, when: head.amount <= 100, columns: [{%s}, {name: t}]}
                    - {name: end, columns: [{is: Z}, {name: rate, type: decimal}]}
                converter: [{dataset: large, from: large}, {dataset: small, from: small}]
                """.formatted(large, small);
    }

    @Test
    void aFixedWidthSkipPatternIsNotPutOffByTrailingSpaces() {
        String template =
                "{tokenizer: {type: fixed}, parser: {skip: ['^9{4}$'], records: [{name: end, occurs: 1, columns: [{at: 1, is: '9'}, {name: n, at: 2-4}]}]}}";

        assertThat(Brief.of(template, "9001   / 9999   / 9999")).isEqualTo("001");
    }

    @Test
    void aProofBehindTheRecordThatItMakesUnknownStillCounts() {
        assertThat(Brief.of(byAmount("is: L", "is: S"), "B;1.234 / L;a / Z;2.5"))
                .isEqualTo("refused ! 2 unknown-record");
    }

    @Test
    void soundRecordsWithNoDatasetAreAcceptedAndSkippedOnceTheFileIsRefused() {
        assertThat(Brief.convert(PLAIN, "H,h / O,1 /  / I,2 / Z").counts()).containsExactly(4L, 0L, 1L);
        assertThat(Brief.convert(PLAIN, "H,h / O,1 /  / I,x / Z").counts()).containsExactly(0L, 1L, 4L);
    }

    @Test
    void aRecordsOwnOptionsHoldForItAndNotForItsSiblings() {
        String template = """
                parser:
                  records:
                    - {name: a, skip: [void], nulls: ['-'], columns: [{is: A}, {name: t}]}
                    - {name: b, columns: [{is: B}, {name: t}]}
                """;

        assertThat(Brief.of(template, "A,void / A,- / B,void / B,-")).isEqualTo("null & void / -");
    }

    @Test
    void aContinuationMayBeKnownByWhatItDoesNotStartWith() {
        String template = """
                tokenizer: {cellSeparator: ':', continuation: '^(?!:)'}
                parser: {records: [{name: tag, columns: [{is: ''}, {name: number}, {name: lines, repeat: rest}]}]}
                """;

        assertThat(Conversion.of(template, ":86:one\ntwo\n\n:62:end\n").rows("tag"))
                .containsExactly("{'number':'86','lines':['one','two']}", "{'number':'62','lines':['end']}");
    }

    @Test
    void skipsMeanNothingInAFixedWidthRecord() {
        assertThat(Brief.of(
                        "{tokenizer: {type: fixed}, parser: {columns: [{}, {name: a, at: 2}, {repeat: rest}]}}", "xyz"))
                .isEqualTo("y");
    }
}
