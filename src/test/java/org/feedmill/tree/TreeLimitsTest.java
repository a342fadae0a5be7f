package org.feedmill.tree;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Brief;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeLimitsTest {
    private static Conversion convert(String limit, String expression) {
        String template = """
                parser: {header: false, columns: [{name: t}, {name: v, type: integer, repeat: rest}]}
                converter: [{dataset: rows, rules: [{set: x, expr: "%s"}]}]
                limits: {%s}
                """;
        return Conversion.of(template.formatted(expression, limit), "some text,1,2,3\n".repeat(50));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            held     | 100 | join(' ', rows.t)
            held     | 999 | count(rows where rows.line = line)
            held     | 999 | count(rows where rows.line < line)
            compared | 49  | count(rows where rows.line < line)
            columns  | 3   | count(v)
            """)
    void passingALimitRefusesTheFileAndNamesTheKey(String key, int limit, String expression) {
        Conversion result = convert(key + ": " + limit, expression);

        assertThat(result.exit()).isEqualTo(4);
        assertThat(result.errors()).singleElement().asString().endsWith("too-large");
        assertThat(result.text("errors.ndjson")).contains("limits." + key);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            held: 1      | sum(rows.v) + count(rows)
            held: 999    | count(rows where rows.t = t)
            compared: 1  | count(rows where rows.line = line)
            compared: 50 | count(rows where rows.line < line)
            columns: 4   | count(v)
            """)
    void totalsThatStreamOrStayWithinALimitPass(String limit, String expression) {
        assertThat(convert(limit, expression).rows()).hasSize(50);
    }

    @Test
    void theItemsOfAFixedWidthListCountAsColumns() {
        String template =
                "tokenizer: {type: fixed}\nparser: {columns: [{name: v, at: 1, repeat: rest}]}\nlimits: {columns: 3}";

        assertThat(Brief.of(template, "abc")).isEqualTo("[a,b,c]");
        assertThat(Brief.of(template, "abc / abcd")).isEqualTo("refused ! 2 too-large");
    }

    @Test
    void whatWhenKeepsOfEarlierRecordsCountsAsHeld() {
        String template = """
                parser: {records: [{name: a, when: count(a where a.line = line) = 0, columns: [{name: t}]}]}
                limits: {held: 999}
                """;

        assertThat(Conversion.of(template, "x\n".repeat(50)).errors())
                .singleElement()
                .asString()
                .endsWith("too-large");
    }
}
