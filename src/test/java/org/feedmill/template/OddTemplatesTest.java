package org.feedmill.template;

import static org.assertj.core.api.Assertions.assertThat;

import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OddTemplatesTest {
    private static final String PARSER = "parser: {columns: [{name: a}]}\n";

    @ParameterizedTest
    @ValueSource(strings = {"a: \"\\Uffffffff\"", "a: \"\\x"})
    void anEscapeThatIsNoCharacterIsAMistake(String yaml) {
        Conversion result = Conversion.of(yaml, "a\n");

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.said()).contains("not valid YAML");
    }

    @Test
    void deeplyNestedJoinsInAShapeLoad() {
        String joins = "join('', ".repeat(60) + "a" + ")".repeat(60);

        Conversion result = Conversion.of(
                PARSER + "output: {format: ndjson, shape: {$each: rows, v: \"{" + joins + "}\"}}", "a\nx\n");

        assertThat(result.rows("document")).containsExactly("{'v':'x'}");
    }

    @Test
    void aModelsFieldOfAColumnsTypeIsToldWhatToUse() {
        assertThat(Conversion.of(PARSER + "converter: [{dataset: d, model: [{name: a, type: iban}]}]", "a\n")
                        .said())
                .contains("Make this field's type text");
    }

    @Test
    void aPlaceholderWithNoQuotesIsToldAtItsLine() {
        assertThat(Conversion.of(PARSER + "output: {{env:FORMAT}}", "a\n").said())
                .contains("line 2", "must be in quotes");
    }
}
