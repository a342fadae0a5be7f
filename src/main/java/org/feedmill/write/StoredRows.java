package org.feedmill.write;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.feedmill.spill.StoredRowDecoder;
import org.feedmill.spill.StoredRowEncoder;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.feedmill.value.JavaValues;
import org.feedmill.value.Slots;
import org.feedmill.value.Value;
import org.feedmill.value.Words;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link StoredRowEncoder} wrote, one row after another, into slots of its own. */
public final class StoredRows implements Closeable {
    private static final int BUFFER_SIZE = 1 << 16;

    private final DataInputStream in;
    private final List<Field> fields;
    private final Value[] row;
    private final StoredRowDecoder decoder;

    private byte[] bytes = new byte[Long.BYTES];

    public StoredRows(Path file, List<Field> stored) throws IOException {
        Slots slots = new Slots();
        this.fields = StoredRowDecoder.inNewSlots(stored, slots);
        this.row = Value.row(slots.count());
        this.decoder = new StoredRowDecoder(fields, row);
        this.in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file), BUFFER_SIZE));
    }

    /** Moves to the next row, and says whether there was one. */
    public boolean next() throws IOException {
        if (in.readNBytes(bytes, 0, StoredRowEncoder.HEAD) == 0) {
            return false;
        }
        int length = Words.getInt(bytes, 0);
        bytes = length <= bytes.length ? bytes : new byte[length + length / 2];
        in.readFully(bytes, 0, length);
        decoder.decode(bytes);
        return true;
    }

    /** A value of the row, as the class that its type names. */
    public @Nullable Object value(int field) {
        return JavaValues.of(fields.get(field), row);
    }

    /** So many of the row's first values, by name and in their order. */
    public Map<String, @Nullable Object> values(int count) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>(2 * count);
        for (int field = 0; field < count; field++) {
            values.put(fields.get(field).name(), value(field));
        }
        return Collections.unmodifiableMap(values);
    }

    /** A value of the row that is an integer, and never empty. */
    public long number(int field) {
        return row[fields.get(field).slot()].number();
    }

    /** A value of the row as a preview shows it. */
    public String shown(int field) {
        return new ShownText(fields.get(field), row).get();
    }

    /** So many of the row's first values, as a JSON object. */
    public String json(int count) {
        ByteSink json = new ByteSink();
        new JsonEncoder(fields.subList(0, count), row, "", "").encode(json);
        return json.toString();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
