package org.feedmill.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;

/** An import in one line, so that it fits a table of cases. In its input and its rows, {@code " / "} ends a line. */
public final class Brief {
    private Brief() {}

    public static Conversion convert(String template, String lines) {
        return Conversion.of(template, lines.replace(" / ", "\n") + "\n");
    }

    /** Gives the rows' values with {@code " & "} between datasets, or {@code refused}; then each error after a {@code " ! "}. */
    public static String of(String template, String lines) {
        Conversion result = convert(template, lines);
        assertThat(result.exit()).as(result.said()).isIn(0, 3, 4);
        String errors = result.errors().stream().map(error -> " ! " + error).collect(Collectors.joining());
        if (result.exit() == 4) {
            return "refused" + errors;
        }
        assertThat(result.counts().stream().mapToLong(Long::longValue).sum())
                .as("rows accounted for")
                .isEqualTo(lines.split(" / ", -1).length);
        return result.report()
                        .get("datasets")
                        .propertyStream()
                        .map(dataset -> values(result.text(dataset.getKey() + ".ndjson")))
                        .map(rows -> rows.isEmpty() ? "none" : String.join(" / ", rows))
                        .collect(Collectors.joining(" & "))
                + errors;
    }

    /** Each row of a dataset, less its field names and quotes. */
    public static List<String> values(String ndjson) {
        return ndjson.lines()
                .map(row -> row.substring(1, row.length() - 1).replaceAll("\"\\w+\":|\"", ""))
                .toList();
    }
}
