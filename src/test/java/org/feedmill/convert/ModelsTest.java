package org.feedmill.convert;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.feedmill.testing.Brief;
import org.feedmill.testing.Conversion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelsTest {
    private static final String PARSER =
            "parser: {header: false, columns: [{name: date, type: date}, {name: amount, type: decimal}, {name: ref}]}\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [{name: ref}, {name: none, type: date}, {name: amount, type: decimal}] | []  | r,null,1.5 / null,null,2
            [{name: ref, required: true}]             | []                               | r ! 2 ref missing-value
            [{name: x, required: true}]               | [{set: x, text: "{ref}"}]        | r ! 2 x missing-value
            [{name: x, type: decimal}]                | [{set: w, expr: ceil(amount)}, {set: x, expr: w * 2}] | 4 / 4
            [transaction, {name: ref}]                | []  | 2024-01-31,1.5,null,null,null,null,r / 2024-02-01,2,null,null,null,null,null
            [transaction, {name: account, required: true}] | [{set: account, from: ref}] | 2024-01-31,1.5,null,r,null,null ! 2 account missing-value
            """)
    void aDatasetHasJustItsModelsFields(String model, String rules, String expected) {
        String template = PARSER + "converter: [{dataset: out, model: " + model + ", rules: " + rules + "}]";

        assertThat(Brief.of(template, "2024-01-31;1.5;r / 2024-02-01;2;")).isEqualTo(expected);
    }

    @Test
    void statedValuesTakeTheTypeOfTheirField() {
        Conversion result = Brief.convert(PARSER + """
                converter:
                  - dataset: rows
                    model: [{name: n, type: integer}, {name: flag, type: boolean}, {name: id}, {name: amount}]
                    rules: [{set: n, value: 007}, {set: flag, from: ref, map: {r: yes}}, {set: id, value: 007}]
                """, "2024-01-31;1.50;r");

        assertThat(result.rows()).containsExactly("{'n':7,'flag':true,'id':'007','amount':'1.50'}");
    }

    @Test
    void aModelInAFileMayBeExtended(@TempDir Path folder) throws IOException {
        Path model =
                Files.writeString(folder.resolve("payment.yaml"), "- {name: amount, type: decimal, required: true}");
        String template = PARSER + "converter: [{dataset: rows, model: ['" + model + "', {name: ref}]}]";

        assertThat(Brief.of(template, ";1.5;r / ;;s")).isEqualTo("1.5,r ! 2 amount missing-value");
    }

    @Test
    void aFormatShapesCsvButNotJson() {
        String template = PARSER + """
                converter:
                  - dataset: rows
                    model: [{name: date, type: date, format: dd.MM.yyyy}, {name: amount, type: decimal, format: '#,##0.00'}]
                """;
        String lines = "2024-01-31;-1234.5;r / ;0.125;s";

        assertThat(Brief.convert(template + "output: {format: csv}", lines)
                        .text("rows.csv")
                        .lines())
                .containsExactly("date,amount", "31.01.2024,\"-1,234.50\"", ",0.13");
        assertThat(Brief.of(template, lines)).isEqualTo("2024-01-31,-1234.5 / null,0.125");
    }
}
