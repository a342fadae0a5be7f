package org.feedmill.write;

import org.feedmill.Type;
import org.feedmill.config.Setting;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.feedmill.value.Value;
import org.feedmill.value.ValueText;
import org.feedmill.value.Words;
import org.jspecify.annotations.Nullable;

/** Writes each row as a message, for {@link Messages} to read back: the lengths of key and value in one word, then both. A row that writes nothing is no message. */
public final class MessageEncoder implements RowEncoder {
    static final int NO_KEY = -1;

    private final RowEncoder value;
    private final @Nullable Field keyField;
    private final Value[] row;

    public MessageEncoder(RowEncoder value, @Nullable Field keyField, Value[] row) {
        this.value = value;
        this.keyField = keyField;
        this.row = row;
    }

    /** The field, unless it is one that cannot be a key. */
    public static Field requireKey(Field field, Setting naming) {
        if (field.held() == Type.LIST) {
            throw naming.error("'" + naming.text() + "' is a list, which cannot be a key.");
        }
        return field;
    }

    @Override
    public int encode(ByteSink out) {
        int start = out.size();
        out.reserve(start, Long.BYTES);
        out.resize(start + Long.BYTES);
        int keyLength = putKey(out);
        int valueStart = out.size();
        int defused = value.encode(out);
        if (out.size() == valueStart) {
            out.resize(start);
            return defused;
        }
        // The line end belongs to the document.
        out.resize(out.size() - 1);
        Words.set(out.bytes(), start, (long) keyLength << Integer.SIZE | (out.size() - valueStart));
        return defused;
    }

    private int putKey(ByteSink out) {
        if (keyField == null || !row[keyField.slot()].isPresent()) {
            return NO_KEY;
        }
        Value key = row[keyField.slot()];
        int start = out.size();
        if (keyField.held() == Type.TEXT) {
            out.put(key.bytes(), key.start(), key.end());
        } else {
            ValueText.write(keyField.held(), key, out);
        }
        return out.size() - start;
    }
}
