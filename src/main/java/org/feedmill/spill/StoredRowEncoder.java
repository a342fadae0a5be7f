package org.feedmill.spill;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.List;
import org.feedmill.Type;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.feedmill.value.ItemCursor;
import org.feedmill.value.Value;
import org.feedmill.value.ValueText;
import org.feedmill.value.Words;

/**
 * Writes rows for a {@link StoredRowDecoder} of the same process. Each is its length, then its values in numbers of seven
 * bits to a byte, then padding to a multiple of four bytes.
 */
public final class StoredRowEncoder {
    /** The bytes of a row's length, which is little-endian and does not count itself. */
    public static final int HEAD = Integer.BYTES;

    // Each value starts with one of these, or with its length, scale, day or nanoseconds added to the last.
    static final int NULL = 0;
    static final int LARGE_NUMBER = 1;
    static final int PLAIN = 2;

    private static final int LONGEST_NUMBER = 10;

    private final Field[] fields;
    private final Value[] row;
    private final ByteSink text = new ByteSink();

    public StoredRowEncoder(List<Field> fields, Value[] row) {
        this.fields = fields.toArray(Field[]::new);
        this.row = row;
    }

    public void encode(ByteSink out) {
        int start = out.size();
        out.reserve(start, HEAD);
        out.resize(start + HEAD);
        for (Field field : fields) {
            put(field, out);
        }
        Words.set(out.reserve(out.size(), Long.BYTES), out.size(), 0);
        int length = (out.size() - start - 1) & -HEAD;
        Words.setInt(out.bytes(), start, length);
        out.resize(start + HEAD + length);
    }

    private void put(Field field, ByteSink out) {
        Value value = row[field.slot()];
        if (!value.isPresent()) {
            put(NULL, out);
            return;
        }
        switch (field.declared()) {
            case TEXT -> putText(field.held(), value, out);
            case INTEGER, DECIMAL, BOOLEAN -> putNumber(value, out);
            case DATE, TIME, DATETIME -> {
                put(PLAIN + value.day(), out);
                put(value.nanos(), out);
                putSigned(value.offset() == Value.NO_OFFSET ? 1 : 2L * value.offset(), out);
            }
            case DURATION -> {
                put(PLAIN + value.nanos(), out);
                putSigned(value.number(), out);
            }
            case LIST -> {
                put(PLAIN + value.end() - value.start(), out);
                new ItemCursor(row).forEach(value, () -> field.item().forEach(part -> put(part, out)));
            }
        }
    }

    private void putText(Type held, Value value, ByteSink out) {
        if (held == Type.TEXT) {
            putText(value.bytes(), value.start(), value.end(), out);
        } else {
            text.resize(0);
            ValueText.write(held, value, text);
            putText(text.bytes(), 0, text.size(), out);
        }
    }

    private static void putNumber(Value value, ByteSink out) {
        if (value.isCompact()) {
            put(PLAIN + value.scale(), out);
            putSigned(value.number(), out);
        } else {
            byte[] digits = value.decimal().toString().getBytes(US_ASCII);
            put(LARGE_NUMBER, out);
            putText(digits, 0, digits.length, out);
        }
    }

    private static void putText(byte[] text, int start, int end, ByteSink out) {
        put(PLAIN + end - start, out);
        out.put(text, start, end);
    }

    private static void putSigned(long number, ByteSink out) {
        put(number << 1 ^ number >> (Long.SIZE - 1), out);
    }

    private static void put(long unsigned, ByteSink out) {
        int at = out.size();
        byte[] bytes = out.reserve(at, LONGEST_NUMBER);
        long left = unsigned;
        for (; left >>> 7 != 0; left >>>= 7) {
            bytes[at++] = (byte) (left | 0x80);
        }
        bytes[at] = (byte) left;
        out.resize(at + 1);
    }
}
