package org.feedmill.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import org.feedmill.template.Plan;
import tools.jackson.databind.JsonNode;

/** Any cells in a column of any type. The content's first line is the value of an option, and each other line a cell. */
public final class AnalyzerFuzzer {
    private static final String GIVEN = "GIVEN";
    private static final List<String> TYPES = List.of(
            "text", "integer", "decimal", "boolean", "date", "time", "datetime", "duration", "enum", "phone", "iban");

    private AnalyzerFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Picks picks = new Picks(input);
        String type = picks.of(TYPES);
        String options = picks.of(optionsOf(type))
                + picks.of("", "default: GIVEN,", "min: GIVEN,", "max: GIVEN,", "nulls: GIVEN,", "unique: true,")
                + picks.of("", "trim: false,", "required: true,", "maxLength: 9,")
                + picks.of("", "decimalMark: '.',", "decimalMark: ',',")
                + picks.of("", "locale: de", "locale: pl", "locale: ja", "locale: ar", "locale: tr", "locale: GIVEN");
        String format = picks.of("ndjson", "json", "csv", "xml");
        String[] content = picks.text().split("\n", 2);
        Optional<Plan> plan =
                Templates.load("""
                tokenizer: {cellSeparator: "\\0", quote: none}
                parser: {header: false, columns: [{name: v, type: %s, %s}]}
                output: {format: %s}
                """.formatted(type, options.replace(GIVEN, Templates.quoted(content[0])), format));
        if (plan.isPresent()) {
            for (CheckedImport.Result result : new CheckedImport(
                            plan.get(), content[content.length - 1].getBytes(UTF_8))
                    .run(CheckedImport.ONE_BATCH)) {
                result.files()
                        .getOrDefault("rows.ndjson", "")
                        .lines()
                        .map(row -> Documents.parse(row).get("v"))
                        .filter(value -> !value.isNull())
                        .forEach(value -> requireJsonForm(type, value));
            }
        }
    }

    private static void requireJsonForm(String type, JsonNode value) {
        switch (type) {
            case "integer" ->
                assertThat(value.isIntegralNumber() && value.canConvertToLong()).isTrue();
            case "decimal" -> assertThat(value.isNumber()).isTrue();
            case "boolean" -> assertThat(value.isBoolean()).isTrue();
            case "date" -> assertThat(LocalDate.parse(value.asString())).hasToString(value.asString());
            case "time" -> requireSameAgain(DateTimeFormatter.ISO_TIME, value.asString());
            case "datetime" -> requireSameAgain(DateTimeFormatter.ISO_DATE_TIME, value.asString());
            case "duration" -> assertThat(Duration.parse(value.asString())).hasToString(value.asString());
            case "phone" -> assertThat(value.asString()).matches("\\+[1-9]\\d{1,14}");
            case "iban" -> assertThat(value.asString()).matches("[A-Z]{2}\\d\\d[A-Z\\d]{1,30}");
            default -> assertThat(value.isString()).isTrue();
        }
    }

    private static void requireSameAgain(DateTimeFormatter form, String text) {
        assertThat(form.format(form.parse(text))).isEqualTo(text);
    }

    private static List<String> optionsOf(String type) {
        return switch (type) {
            case "decimal" -> List.of("", "scale: 2,", "implied: 2,", "scale: GIVEN,", "implied: GIVEN,");
            case "date", "time", "duration" ->
                List.of("", "format: GIVEN,", "format: excel1900,", "format: [GIVEN, d.M.yyyy],");
            case "datetime" ->
                List.of(
                        "",
                        "format: GIVEN,",
                        "format: excel1904,",
                        "zone: Europe/Warsaw,",
                        "zone: GIVEN, overlap: later,",
                        "format: GIVEN, zone: America/St_Johns, overlap: earlier,");
            case "enum" -> List.of("values: [GIVEN, b],", "values: {in: [GIVEN, İ], out: [ß]},");
            case "phone" -> List.of("", "region: DE,", "region: US,", "region: GIVEN,");
            default -> List.of("");
        };
    }
}
