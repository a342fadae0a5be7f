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

/**
 * How one dataset is written: the head, then the rows with the separator between them, then the tail.
 *
 * @param fileName {@code DATASET.EXT}
 */
public record Document(
        Dataset dataset,
        String fileName,
        String head,
        String separator,
        String tail,
        Function<Value[], RowEncoder> encoderOfSlots) {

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
        return new Document(
                dataset, dataset.name() + ".rows", "", "", "", row -> new StoredRowEncoder(storedFields(dataset), row));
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

    private static Document of(Dataset dataset, Format format, boolean defuse) {

        List<Field> fields = dataset.fields();
        String file = dataset.name() + "." + format.name().toLowerCase(Locale.ROOT);
        return switch (format) {
            case NDJSON -> new Document(dataset, file, "", "", "", row -> new JsonEncoder(fields, row, "", "\n"));
            case JSON -> new Document(dataset, file, "[", ",", "\n]\n", row -> new JsonEncoder(fields, row, ",\n", ""));
            case CSV ->
                new Document(
                        dataset, file, CsvEncoder.header(fields), "", "", row -> new CsvEncoder(fields, row, defuse));
        };
    }
}
