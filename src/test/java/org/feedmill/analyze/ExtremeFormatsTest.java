package org.feedmill.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExtremeFormatsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            time     | HH:mm XXXXX                | 10:00 +19:00                    | 10:00 +18:00                    | 10:00:00+18:00
            time     | HH:mm O                    | 10:00 GMT-99                    | 10:00 GMT-9                     | 10:00:00-09:00
            date     | yyyy-MM-dd[XXX]            | 2024-01-01+20:00                | 2024-01-01+02:00                | 2024-01-01
            datetime | EEE dd MMM yyyy HH:mm[ Z]  | Mon 01 Jan 2024 10:00 +2300     | Mon 01 Jan 2024 10:00 +0300     | 2024-01-01T10:00:00+03:00
            """)
    void anOffsetThatNoZoneHasRejectsOnlyItsRow(String type, String format, String bad, String good, String value) {
        Conversion result = Conversion.of(
                "parser: {columns: [{name: a, type: %s, format: '%s'}]}".formatted(type, format),
                "a\n" + bad + "\n" + good);

        assertThat(result.errors()).containsExactly("2 a bad-value");
        assertThat(result.values("rows")).containsExactly(value);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "parser: {columns: [{name: a, type: date, format: \"%s\"}]}",
                "{parser: {columns: [{name: a, type: date}]}, converter: [{dataset: d, model: {name: a, type: date, format: \"%s\"}}]}"
            })
    void anEndlessFormatIsAMistake(String template) {
        for (String tail : new String[] {"'" + "x".repeat(20_000) + "'", "[".repeat(20_000) + "-"}) {
            Conversion result = Conversion.of(template.formatted("yyyyMMdd" + tail), "a\n20240101\n");

            assertThat(result.exit()).isEqualTo(2);
            assertThat(result.said()).contains("line 1", "more than 500 characters");
        }
    }

    @Test
    void anEndlessNumberInATemplateIsAMistakeAtItsLine() {
        Conversion result = Conversion.of("parser: {columns: [{name: a, type: decimal, max: 1e9999}]}", "a\n1\n");

        assertThat(result.said()).contains("line 1: 'max' takes a number with no more digits than limits.digits");
    }
}
