package org.feedmill.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** What {@code feedmill convert -t template.yaml -o out input.csv} gave: its status, its messages and its files. */
public record Conversion(int exit, String said, Map<String, byte[]> files) {
    private static final ObjectMapper JSON = new ObjectMapper();

    public static Conversion of(String template, String input) {
        return of(template, input.getBytes(UTF_8));
    }

    public static Conversion of(String template, byte[] input) {
        return of(template, input, Map.of());
    }

    /** With other files beside the template, by name. */
    public static Conversion of(String template, byte[] input, Map<String, String> beside) {
        try {
            Path folder = Files.createTempDirectory("feedmill-test");
            try {
                for (Map.Entry<String, String> file : beside.entrySet()) {
                    Files.writeString(folder.resolve(file.getKey()), file.getValue());
                }
                return run(folder, template, input);
            } finally {
                PathUtils.deleteDirectory(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Conversion run(Path folder, String template, byte[] input) throws IOException {
        Path out = Files.createDirectory(folder.resolve("out"));
        Command command = Command.run(
                "convert",
                "-t",
                Files.writeString(folder.resolve("template.yaml"), template),
                "-o",
                out,
                Files.write(folder.resolve("input.csv"), input));
        Map<String, byte[]> files = new TreeMap<>();
        for (String name : Folders.names(out)) {
            files.put(name.substring("input.".length()), Files.readAllBytes(out.resolve(name)));
        }
        assertThat(command.err()).doesNotContain("\tat ");
        return new Conversion(command.exit(), command.err(), files);
    }

    public String text(String ending) {
        assertThat(files).as(said).containsKey(ending);
        return new String(files.get(ending), UTF_8);
    }

    /** The lines of the dataset {@code rows}, with apostrophes for quotes so that tests stay readable. */
    public List<String> rows() {
        return rows("rows");
    }

    public List<String> rows(String dataset) {
        return text(dataset + ".ndjson").replace('"', '\'').lines().toList();
    }

    public JsonNode report() {
        return parse(text("report.json"));
    }

    /** The values of a dataset's rows, less their field names and quotes. */
    public List<String> values(String dataset) {
        return Brief.values(text(dataset + ".ndjson"));
    }

    /** Each error as its sheet, line, cell, column and code, as far as it has them: {@code 3 qty bad-value}. */
    public List<String> errors() {
        return !files.containsKey("errors.ndjson")
                ? List.of()
                : text("errors.ndjson")
                        .lines()
                        .map(Conversion::parse)
                        .map(error -> Stream.of("table", "line", "cell", "column", "code")
                                .filter(error::has)
                                .map(key -> error.get(key).asString())
                                .collect(Collectors.joining(" ")))
                        .toList();
    }

    /** Accepted, rejected and skipped. */
    public List<Long> counts() {
        JsonNode rows = report().get("rows");
        return Stream.of("accepted", "rejected", "skipped")
                .map(key -> rows.get(key).asLong())
                .toList();
    }

    public static JsonNode parse(String json) {
        return JSON.readTree(json);
    }
}
