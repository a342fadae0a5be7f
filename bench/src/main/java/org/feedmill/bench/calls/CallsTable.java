package org.feedmill.bench.calls;

import java.io.IOException;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.AbstractMap.SimpleEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.feedmill.bench.Outcome;
import org.feedmill.bench.ValueDigest;
import org.jspecify.annotations.Nullable;

/**
 * Rows that begin with the cells of a call, and what an import must make of them.
 *
 * @param generators gives a fresh source of the same rows each time, since they may not fit in memory
 */
public record CallsTable(List<String> header, int rows, Supplier<Supplier<List<Object>>> generators) {
    public static CallsTable of(int rows) {
        return new CallsTable(CallsGenerator.HEADER, rows, () -> new CallsGenerator()::next);
    }

    /** The same table, with one column changed or added at the end. The function gets the whole row. */
    public CallsTable with(String column, Function<List<Object>, Object> value) {
        List<String> columns =
                Stream.concat(header.stream(), Stream.of(column)).distinct().toList();
        int place = columns.indexOf(column);
        return new CallsTable(columns, rows, () -> {
            Supplier<List<Object>> source = generators.get();
            return () -> {
                List<Object> row = source.get();
                Object[] cells = Arrays.copyOf(row.toArray(), columns.size());
                cells[place] = value.apply(row);
                return List.of(cells);
            };
        });
    }

    public void forEach(IOConsumer<List<Object>> reader) throws IOException {
        Supplier<List<Object>> source = generators.get();
        for (int row = 0; row < rows; row++) {
            reader.accept(source.get());
        }
    }

    public void forEachAccepted(IOConsumer<List<Object>> reader) throws IOException {
        forEachAccepted(row -> true, reader);
    }

    private void forEachAccepted(Predicate<List<Object>> passes, IOConsumer<List<Object>> reader) throws IOException {
        forEach(row -> {
            if (passes.test(row) && !CallsGenerator.isSpoiled(row)) {
                reader.accept(row);
            }
        });
    }

    public Outcome expected() throws IOException {
        return expected(row -> true);
    }

    /** With a further check for a row to pass, which sees all rows in order. */
    public Outcome expected(Predicate<List<Object>> passes) throws IOException {
        ValueDigest.Builder digest = new ValueDigest.Builder();
        forEachAccepted(passes, row -> digest.addRecord(record(header, row)));
        ValueDigest accepted = digest.build();
        return new Outcome(accepted, rows - accepted.records());
    }

    /** The fields as JSON has them: an empty cell is null, and a datetime has its seconds. */
    public static List<Map.Entry<String, @Nullable Object>> record(List<String> header, List<Object> row) {
        List<Map.Entry<String, @Nullable Object>> fields = new ArrayList<>();
        for (int place = 0; place < header.size(); place++) {
            Object cell = row.get(place);
            Object value = cell instanceof LocalDateTime at ? DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(at) : cell;
            fields.add(new SimpleEntry<String, @Nullable Object>(header.get(place), value.equals("") ? null : value));
        }
        return fields;
    }
}
