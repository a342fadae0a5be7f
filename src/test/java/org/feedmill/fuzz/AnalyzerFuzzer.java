package org.feedmill.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.feedmill.template.Plan;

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
            new CheckedImport(plan.get(), content[content.length - 1].getBytes(UTF_8)).run(CheckedImport.ONE_BATCH);
        }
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
