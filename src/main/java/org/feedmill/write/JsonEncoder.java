package org.feedmill.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.feedmill.value.Type;
import org.feedmill.value.Value;
import org.feedmill.value.ValueText;
import org.feedmill.value.Words;

/** Writes each row as a flat JSON object, straight from the slots' bytes. */
final class JsonEncoder implements RowEncoder {
    private static final byte[] NULL = {'n', 'u', 'l', 'l'};
    private static final long QUOTES = Words.repeat('"');
    private static final long BACKSLASHES = Words.repeat('\\');
    private static final long SPACES = Words.repeat(' ');

    private final Field[] fields;
    /** What stands before each field's value, and last what ends the row. */
    private final byte[][] punctuation;

    JsonEncoder(List<Field> fields, String beforeRow, String afterRow) {
        this.fields = fields.toArray(Field[]::new);
        this.punctuation = new byte[fields.size() + 1][];
        for (int i = 0; i < fields.size(); i++) {
            ByteSink lead = new ByteSink();
            lead.put(i == 0 ? beforeRow + "{" : ",");
            byte[] name = fields.get(i).name().getBytes(UTF_8);
            putString(name, 0, name.length, lead);
            lead.put(':');
            punctuation[i] = Arrays.copyOf(lead.bytes(), lead.size());
        }
        punctuation[fields.size()] = ("}" + afterRow).getBytes(UTF_8);
    }

    @Override
    public int encode(Value[] row, ByteSink out) {
        for (int i = 0; i < fields.length; i++) {
            Field field = fields[i];
            Value value = row[field.slot()];
            out.put(punctuation[i]);
            if (!value.isPresent()) {
                out.put(NULL);
            } else if (field.held() == Type.TEXT) {
                putString(value.bytes(), value.start(), value.end(), out);
            } else if (field.declared().isNumber() || field.declared() == Type.BOOLEAN) {
                ValueText.write(field.held(), value, out);
            } else {
                out.put('"');
                ValueText.write(field.held(), value, out);
                out.put('"');
            }
        }
        out.put(punctuation[fields.length]);
        return 0;
    }

    private static void putString(byte[] text, int start, int end, ByteSink out) {
        out.put('"');
        for (int at = copyPlain(text, start, end, out); at < end; at = copyPlain(text, at + 1, end, out)) {
            putEscaped(text[at], out);
        }
        out.put('"');
    }

    /** Copies whole words for as long as they need no escape, and gives the place where that stopped. */
    private static int copyPlain(byte[] text, int start, int end, ByteSink out) {
        byte[] target = out.reserve(end - start + Long.BYTES);
        int shift = out.size() - start;
        int at = start;
        while (at < end && at <= text.length - Long.BYTES) {
            long word = Words.get(text, at);
            Words.set(target, at + shift, word);
            long special = Words.equalTo(word, QUOTES) | Words.equalTo(word, BACKSLASHES) | Words.below(word, SPACES);
            at += Words.first(special);
            if (special != 0) {
                break;
            }
        }
        int stop = Math.min(at, end);
        out.resize(stop + shift);
        return stop;
    }

    private static void putEscaped(byte b, ByteSink out) {
        if (b == '"' || b == '\\') {
            out.put('\\');
        } else if (b >= 0 && b < ' ') {
            int shortForm = "\b\t\n\f\r".indexOf(b);
            out.put(
                    shortForm >= 0
                            ? "\\" + "btnfr".charAt(shortForm)
                            : "\\u00" + HexFormat.of().toHexDigits(b));
            return;
        }
        out.put((char) b);
    }
}
