package org.feedmill.write;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.feedmill.Type;
import org.feedmill.config.Section;
import org.feedmill.convert.Dataset;
import org.feedmill.value.Field;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * How one dataset is written: the head, then the rows with the separator between them, then the tail.
 *
 * @param fileName {@code DATASET.EXT}
 * @param mostBytes the size past which a row is rejected
 */
public record Document(
        Dataset dataset,
        String fileName,
        String head,
        String separator,
        String tail,
        Function<Value[], RowEncoder> encoderOfSlots,
        int mostBytes) {
    public static final int ANY_SIZE = Integer.MAX_VALUE;

    private enum Format {
        NDJSON,
        JSON,
        CSV
    }

    /** Reads the {@code output} section of a template, and gives a document for each dataset. */
    public static List<Document> read(Section template, List<Dataset> datasets) {
        Section output = template.section("output", "format", "formulas");
        Format format = output.find("format")
                .map(it -> it.choice(Map.of("ndjson", Format.NDJSON, "json", Format.JSON, "csv", Format.CSV)))
                .orElse(Format.NDJSON);
        boolean defuse = output.find("formulas")
                .map(it -> it.choice(Map.of("defuse", true, "keep", false)))
                .orElse(true);
        return datasets.stream().map(dataset -> of(dataset, format, defuse)).toList();
    }

    /** A dataset as {@link StoredRows} reads it back. */
    public static Document stored(Dataset dataset) {
        return ofRowsAlone(dataset, "rows", row -> new StoredRowEncoder(storedFields(dataset), row), ANY_SIZE);
    }

    /** The dataset's fields, and then the line and the ordinal of its record. */
    public static List<Field> storedFields(Dataset dataset) {
        return Stream.concat(
                        dataset.fields().stream(),
                        Stream.of(
                                dataset.source().line().asField("line"),
                                new Field("ordinal", dataset.source().record().ordinalSlot(), Type.INTEGER)))
                .toList();
    }

    /** This document's rows as {@link Messages} reads them back. The limit counts key and value. */
    public Document asMessages(@Nullable Field key, int mostOfMessage) {
        Function<Value[], RowEncoder> lines = hasLines() ? encoderOfSlots : jsonLines(dataset);
        return ofRowsAlone(dataset, "messages", row -> new MessageEncoder(lines.apply(row), key, row), mostOfMessage);
    }

    /** A whole document of this kind, from the values of some messages. */
    public String join(List<String> messages) {
        return hasLines()
                ? head + String.join("\n", messages) + "\n"
                : head + "\n" + String.join(separator + "\n", messages) + tail;
    }

    private boolean hasLines() {
        return separator.isEmpty();
    }

    private static Document ofRowsAlone(
            Dataset dataset, String extension, Function<Value[], RowEncoder> encoder, int mostBytes) {
        return new Document(dataset, dataset.name() + "." + extension, "", "", "", encoder, mostBytes);
    }

    private static Function<Value[], RowEncoder> jsonLines(Dataset dataset) {
        return row -> new JsonEncoder(dataset.fields(), row, "", "\n");
    }

    private static Document of(Dataset dataset, Format format, boolean defuse) {
        List<Field> fields = dataset.fields();
        String extension = format.name().toLowerCase(Locale.ROOT);
        String file = dataset.name() + "." + extension;
        return switch (format) {
            case NDJSON -> ofRowsAlone(dataset, extension, jsonLines(dataset), ANY_SIZE);
            case JSON ->
                new Document(
                        dataset, file, "[", ",", "\n]\n", row -> new JsonEncoder(fields, row, ",\n", ""), ANY_SIZE);
            case CSV ->
                new Document(
                        dataset,
                        file,
                        CsvEncoder.header(fields),
                        "",
                        "",
                        row -> new CsvEncoder(fields, row, defuse),
                        ANY_SIZE);
        };
    }
}
