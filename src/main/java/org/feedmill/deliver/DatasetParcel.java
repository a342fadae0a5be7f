package org.feedmill.deliver;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.feedmill.Report;
import org.feedmill.Type;
import org.feedmill.convert.Dataset;
import org.feedmill.sink.Parcel;
import org.feedmill.sink.Sink;
import org.feedmill.value.Field;
import org.feedmill.write.Messages;
import org.feedmill.write.Output;
import org.feedmill.write.StoredRows;
import org.jspecify.annotations.Nullable;

/**
 * A dataset, spooled in the forms that its targets read.
 *
 * @param output its document as the template has it
 */
record DatasetParcel(Report report, Output output, Map<Sink.Form, Path> files, Stop stop) implements Parcel {

    @Override
    public String name() {
        return output.name();
    }

    private Dataset dataset() {
        return output.flat().orElseThrow();
    }

    @Override
    public boolean hasRecords() {
        return output.joiner().isPresent();
    }

    @Override
    public String ending() {
        return output.fileName();
    }

    @Override
    public Path document() {
        return requireNonNull(files.get(Sink.Form.DOCUMENT));
    }

    @Override
    public void forEachMessage(Messages.Taker taker) throws IOException {
        Messages.forEach(requireNonNull(files.get(Sink.Form.MESSAGES)), (key, value) -> {
            stop.check();
            taker.take(key, value);
        });
    }

    @Override
    public String join(List<String> messages) {
        return output.joiner().orElseThrow().apply(messages);
    }

    @Override
    public Map<String, Type> fields() {
        Map<String, Type> types = new LinkedHashMap<>();
        dataset().fields().forEach(field -> types.put(field.name(), field.declared()));
        return types;
    }

    @Override
    public void forEachRow(RowTaker taker) throws IOException {
        List<Field> fields = dataset().fields();
        @Nullable Object[] values = new Object[fields.size()];
        try (StoredRows rows = new StoredRows(
                requireNonNull(files.get(Sink.Form.ROWS)), dataset().storedFields())) {
            while (rows.next()) {
                stop.check();
                for (int field = 0; field < values.length; field++) {
                    Object value = rows.value(field);
                    values[field] = value instanceof List<?> ? rows.shown(field) : value;
                }
                taker.take((Long) requireNonNull(rows.value(values.length)), values);
            }
        }
    }
}
