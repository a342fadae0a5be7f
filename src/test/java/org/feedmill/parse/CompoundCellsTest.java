package org.feedmill.parse;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Brief;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cells that give several columns: {@code oneOf} and {@code split}. */
class CompoundCellsTest {
    private static String read(String column, String cells) {
        return Brief.of(
                "tokenizer: {cellSeparator: ';'}\nparser: {header: false, columns: [{name: id}, {name: v, " + column
                        + "}]}",
                "a;" + cells.replace(" / ", " / a;"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {name: n, type: integer}, {name: t}                         | `7 / x / ` | a,7,null / a,null,x / a,null,null
            {name: t}, {name: n, type: integer}                         | 7          | a,7,null
            {name: n, type: integer}, {name: d, type: date}             | 7 / x      | a,7,null ! 2 v bad-value
            {name: n, type: integer}, {name: d, type: decimal}          | 2 / 2,5    | a,2,null / a,null,2.5
            {name: n, type: integer}, {type: enum, values: [n.a.]}      | 7 / N.A.   | a,7 / a,null
            {name: d, type: date, format: yyMMdd}, {name: d, type: date} | 240131 / 2024-02-01 | a,2024-01-31 / a,2024-02-01
            {name: n, type: integer, unique: true}, {name: t}           | 1 / x / x / 1 | a,1,null / a,null,x / a,null,x ! 4 n check-failed
            {name: d, type: decimal}, {name: t}                         | 1,234 / x  | refused ! 1 d ambiguous-number
            {name: d, type: decimal}, {name: t}                         | 1,234 / 2,5 | a,1.234,null / a,2.5,null
            {name: d, type: date}, {name: t}                            | 03/04/2024 / 13/04/2024 | a,2024-04-03,null / a,2024-04-13,null
            {split: '(.+)-(.+)', parts: [{name: x, type: integer}, {name: y, type: integer}]}, {name: t} | 1-2 / 1-b | a,1,2,null / a,null,null,1-b
            """)
    void theFirstTypeThatReadsTheCellTakesIt(String alternatives, String cells, String expected) {
        assertThat(read("oneOf: [" + alternatives + "]", cells)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1 EUR / 2          | a,1,EUR / a,2,PLN
            1 żó😀 / 2 x       | a,1,żó😀 / a,2,x
            1 EUR / - / 2      | a,1,EUR / a,null,null / a,2,PLN
            1 EUR / x EUR      | a,1,EUR ! 2 v bad-value
            1 EUR / 1 EUR more | a,1,EUR ! 2 v bad-value
            1 EUR / 10 EURO    | a,1,EUR ! 2 n check-failed ! 2 unit check-failed
            1,234 EUR / 2,5    | a,1.234,EUR / a,2.5,PLN
            """)
    void splitReadsEachGroupAsAColumn(String cells, String expected) {
        String column =
                "nulls: ['-'], split: '(\\S+)(?: (\\S+))?', parts: [{name: n, type: decimal, max: 9}, {name: unit, default: PLN, maxLength: 3}]";

        assertThat(read(column, cells)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            oneOf: [{name: n, type: integer}]
            split: '(.)', parts: [{name: n}]
            """)
    void aRequiredCompoundCellMayNotBeEmpty(String column) {
        assertThat(read("required: true, " + column, "1 / ")).isEqualTo("a,1 ! 2 v missing-value");
    }

    @Test
    void fixedWidthRangesMayBeSplitAndHaveAlternatives() {
        String template = """
                tokenizer: {type: fixed}
                parser:
                  columns:
                    - {at: 1-4, split: '(\\d+)(\\D+)', parts: [{name: n, type: integer}, {name: unit}]}
                    - {name: v, at: 5-7, oneOf: [{name: m, type: integer}, {name: t}]}
                """;

        assertThat(Brief.of(template, "12kg007 / 3g  x / 4g / 5g  00"))
                .isEqualTo("12,kg,7,null / 3,g,null,x / 4,g,null,null ! 4 row-too-short");
    }
}
