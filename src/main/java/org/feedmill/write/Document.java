package org.feedmill.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.feedmill.config.Names;
import org.feedmill.config.Setting;
import org.feedmill.convert.Dataset;
import org.feedmill.spill.StoredRowEncoder;
import org.feedmill.value.Faults;
import org.feedmill.value.Field;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * How one dataset's rows are written.
 *
 * @param mostBytes the size past which a row is rejected
 * @param kept the fields that go into a row store, if the rows are to be looked at again and make no file
 */
public record Document(
        Dataset dataset,
        String fileName,
        Frame frame,
        Encoders encoders,
        int mostBytes,
        @Nullable List<Field> kept) implements Output {
    public static final int ANY_SIZE = Integer.MAX_VALUE;

    /**
     * The head, then the rows with the separator between them, then the tail.
     *
     * @param charset UTF-8, unless it is XML
     */
    public record Frame(String head, String separator, String tail, Charset charset) {
        static final Frame NONE = new Frame("", "", "", UTF_8);
    }

    /** Binds an encoder to one worker's slots. It adds a fault for a row that it cannot write. */
    @FunctionalInterface
    public interface Encoders {
        RowEncoder bind(Value[] row, Faults faults);
    }

    public Document(Dataset dataset, String extension, Frame frame, Encoders encoders) {
        this(dataset, dataset.name() + "." + extension, frame, encoders, ANY_SIZE, null);
    }

    public static Document ndjson(Dataset dataset) {
        return new Document(
                dataset, "ndjson", Frame.NONE, (row, _) -> new JsonEncoder(dataset.fields(), row, "", "\n"));
    }

    public static Document json(Dataset dataset) {
        return new Document(
                dataset,
                "json",
                new Frame("[", ",", "\n]\n", UTF_8),
                (row, _) -> new JsonEncoder(dataset.fields(), row, ",\n", ""));
    }

    public static Document csv(Dataset dataset, boolean defuse) {
        List<Field> fields = dataset.fields();
        return new Document(
                dataset,
                "csv",
                new Frame(CsvEncoder.header(fields), "", "", UTF_8),
                (row, _) -> new CsvEncoder(fields, row, defuse));
    }

    /** A dataset as {@link StoredRows} reads it back. */
    public static Document stored(Dataset dataset) {
        return new Document(dataset, "rows", Frame.NONE, storing(dataset.storedFields()));
    }

    /** Some of what a dataset's rows have, for a row store. */
    public static Document kept(Dataset dataset, List<Field> fields) {
        return new Document(dataset, dataset.name() + ".kept", Frame.NONE, storing(fields), ANY_SIZE, fields);
    }

    private static Encoders storing(List<Field> fields) {
        return (row, _) -> {
            StoredRowEncoder encoder = new StoredRowEncoder(fields, row);
            return out -> {
                encoder.encode(out);
                return 0;
            };
        };
    }

    /** The same document, with only the rows in which a check finds no fault. */
    public Document checkedBy(BiFunction<Value[], Faults, Runnable> checks) {
        Encoders checked = (row, faults) -> {
            Runnable check = checks.apply(row, faults);
            RowEncoder encoder = encoders.bind(row, faults);
            return out -> {
                // Another form of the same dataset may have found the fault already.
                if (faults.rowIsSound()) {
                    check.run();
                }
                return faults.rowIsSound() ? encoder.encode(out) : 0;
            };
        };
        return new Document(dataset, fileName, frame, checked, mostBytes, kept);
    }

    @Override
    public String name() {
        return dataset.name();
    }

    @Override
    public List<Document> documents() {
        return List.of(this);
    }

    @Override
    public Optional<Dataset> flat() {
        return Optional.of(dataset);
    }

    @Override
    public Document asMessages(@Nullable Setting key, int mostOfMessage) {
        Field field = key == null ? null : keyField(key);
        Encoders lines = hasLines() ? encoders : ndjson(dataset).encoders;
        return new Document(
                dataset,
                name() + ".messages",
                Frame.NONE,
                (row, faults) -> new MessageEncoder(lines.bind(row, faults), field, row),
                mostOfMessage,
                null);
    }

    private Field keyField(Setting key) {
        List<String> names = dataset.fields().stream().map(Field::name).toList();
        if (!names.contains(key.text())) {
            throw key.error("in '" + name() + "', " + Names.unknown("field", key.text(), names)
                    + " Each dataset can have a key of its own.");
        }
        return MessageEncoder.requireKey(dataset.fields().get(names.indexOf(key.text())), key);
    }

    @Override
    public Optional<Function<List<String>, String>> joiner() {
        return frame.charset.equals(UTF_8) ? Optional.of(this::join) : Optional.empty();
    }

    private String join(List<String> messages) {
        return hasLines()
                ? frame.head + String.join("\n", messages) + "\n" + frame.tail
                : frame.head + "\n" + String.join(frame.separator + "\n", messages) + frame.tail;
    }

    private boolean hasLines() {
        return frame.separator.isEmpty();
    }
}
