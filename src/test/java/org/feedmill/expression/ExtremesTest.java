package org.feedmill.expression;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ExtremesTest {
    private static Conversion convert(String type, List<String> rules, String cells) {
        return Conversion.of("""
                parser: {header: false, decimalMark: ".", columns: [{name: a, type: %s}]}
                converter: [{dataset: rows, rules: [%s]}]
                """.formatted(type, String.join(", ", rules)), cells.replace(' ', '\n'));
    }

    private static Conversion evaluate(String type, String expression, String cells) {
        return convert(type, List.of("{set: a, expr: \"" + expression + "\"}"), cells);
    }

    @ParameterizedTest
    @CsvSource({
        "PT-9223372036854775808S, -2562047788015215:30:08",
        "PT9223372036854775807.9S, 2562047788015215:30:07",
        "PT-1.5S, -0:00:01",
        "PT-61S, -0:01:01"
    })
    void anyDurationCanBeFormatted(String cell, String shown) {
        assertThat(evaluate("duration", "format(a, 'h:mm:ss')", cell).values("rows"))
                .containsExactly(shown);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a * a", "a / (1 / a)"})
    void aNumberThatRulesSquareAgainAndAgainRejectsItsRow(String square) {
        Conversion result = convert("decimal", nCopies(40, "{set: a, expr: " + square + "}"), "10 1 0.1");

        assertThat(result.values("rows")).containsExactly("1");
        assertThat(result.errors()).containsExactly("1 a bad-value", "3 a bad-value");
        assertThat(result.text("errors.ndjson")).contains("more than 10000 digits");
    }

    @ParameterizedTest
    @ValueSource(strings = {"text: '{a}{a}'", "expr: \"join('', a, a)\""})
    void aTextThatRulesDoubleAgainAndAgainRejectsItsRow(String doubling) {
        Conversion result = convert("text", nCopies(40, "{set: a, " + doubling + "}"), "x");

        assertThat(result.errors()).containsExactly("1 a bad-value");
        assertThat(result.text("errors.ndjson")).contains("would grow past");
    }

    @Test
    void deeplyNestedJoinsLoad() {
        assertThat(evaluate("text", "join('', ".repeat(150) + "a" + ")".repeat(150), "x")
                        .values("rows"))
                .containsExactly("x");
    }

    @Test
    void conditionsNestEightDeep() {
        assertThat(evaluate("integer", nestedCounts(8), "1").values("rows")).containsExactly("1");
        assertThat(evaluate("integer", nestedCounts(30), "1").said())
                .contains("line 2", "'where' is nested more than 8 deep");
    }

    private static String nestedCounts(int depth) {
        return "count(rows where rows.a = a * ".repeat(depth) + "a" + ")".repeat(depth);
    }
}
