package org.feedmill.write;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.List;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.feedmill.value.ItemCursor;
import org.feedmill.value.Value;
import org.feedmill.value.Words;

/**
 * Writes rows for {@link StoredRows} to read back within the same import. Each is its length, then its values in words of
 * eight bytes.
 */
public final class StoredRowEncoder implements RowEncoder {
    /** Stands first in place of a length, a scale or a day, which are never negative. */
    static final long NULL = -1;

    /** Stands in place of the scale of a number that follows as text. */
    static final long LARGE = -2;

    private final List<Field> fields;
    private final Value[] row;

    public StoredRowEncoder(List<Field> fields, Value[] row) {
        this.fields = fields;
        this.row = row;
    }

    @Override
    public int encode(ByteSink out) {
        int start = out.size();
        put(0, out);
        putAll(fields, out);
        Words.set(out.bytes(), start, out.size() - start - Long.BYTES);
        return 0;
    }

    private void putAll(List<Field> all, ByteSink out) {
        for (Field field : all) {
            Value value = row[field.slot()];
            if (value.isPresent()) {
                put(field, value, out);
            } else {
                put(NULL, out);
            }
        }
    }

    private void put(Field field, Value value, ByteSink out) {
        switch (field.held()) {
            case TEXT -> putText(value.bytes(), value.start(), value.end(), out);
            case INTEGER, DECIMAL, BOOLEAN -> putNumber(value, out);
            case DATE, TIME, DATETIME -> {
                put((long) value.day() << Integer.SIZE | Integer.toUnsignedLong(value.offset()), out);
                put(value.nanos(), out);
            }
            case DURATION -> {
                put(value.nanos(), out);
                put(value.number(), out);
            }
            case LIST -> {
                put(value.end() - value.start(), out);
                new ItemCursor(row).forEach(value, () -> putAll(field.item(), out));
            }
        }
    }

    private static void putNumber(Value value, ByteSink out) {
        if (value.isCompact()) {
            put(value.scale(), out);
            put(value.number(), out);
        } else {
            byte[] digits = value.decimal().toString().getBytes(US_ASCII);
            put(LARGE, out);
            putText(digits, 0, digits.length, out);
        }
    }

    private static void putText(byte[] text, int start, int end, ByteSink out) {
        put(end - start, out);
        out.put(text, start, end);
    }

    private static void put(long word, ByteSink out) {
        Words.set(out.reserve(out.size(), Long.BYTES), out.size(), word);
        out.resize(out.size() + Long.BYTES);
    }
}
