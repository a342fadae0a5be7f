package org.feedmill.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.feedmill.Type;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.feedmill.value.Utf8;
import org.feedmill.value.Value;
import org.feedmill.value.ValueText;
import org.jspecify.annotations.Nullable;

/** Writes each row as a line of RFC 4180, in which no text can run as a spreadsheet's formula. */
final class CsvEncoder implements RowEncoder {
    private final Field[] fields;
    private final Value[] row;
    private final boolean defuse;
    private final @Nullable ShownText[] shown;

    CsvEncoder(List<Field> fields, Value[] row, boolean defuse) {
        this.row = row;
        this.fields = fields.toArray(Field[]::new);
        this.defuse = defuse;
        this.shown = fields.stream()
                .map(field -> field.format() != null || field.held() == Type.LIST ? new ShownText(field, row) : null)
                .toArray(ShownText[]::new);
    }

    static String header(List<Field> fields) {
        ByteSink out = new ByteSink();
        for (Field field : fields) {
            byte[] name = field.name().getBytes(UTF_8);
            putText(name, 0, name.length, false, out);
            out.put(',');
        }
        out.resize(Math.max(out.size() - 1, 0));
        return out + "\n";
    }

    @Override
    public int encode(ByteSink out) {
        int defused = 0;
        for (int i = 0; i < fields.length; i++) {
            Value value = row[fields[i].slot()];
            if (!value.isPresent()) {
                if (fields.length == 1) {
                    // Readers would drop an empty line.
                    out.put('"');
                    out.put('"');
                }
            } else if (shown[i] != null) {
                byte[] text = shown[i].get().getBytes(UTF_8);
                putText(text, 0, text.length, false, out);
            } else if (fields[i].held() == Type.TEXT) {
                boolean formula = defuse && isFormula(value.bytes(), value.start(), value.end());
                putText(value.bytes(), value.start(), value.end(), formula, out);
                defused += formula ? 1 : 0;
            } else {
                ValueText.write(fields[i].held(), value, out);
            }
            out.put(i + 1 < fields.length ? ',' : '\n');
        }
        if (fields.length == 0) {
            out.put('\n');
        }
        return defused;
    }

    private static void putText(byte[] text, int start, int end, boolean formula, ByteSink out) {
        boolean quoted = needsQuotes(text, start, end);
        if (quoted) {
            out.put('"');
        }
        if (formula) {
            out.put('\'');
        }
        int copied = start;
        for (int at = start; quoted && at < end; at++) {
            if (text[at] == '"') {
                out.put(text, copied, at + 1);
                copied = at;
            }
        }
        out.put(text, copied, end);
        if (quoted) {
            out.put('"');
        }
    }

    /** A spreadsheet may also cut at a semicolon or a tab, and would run what follows. */
    private static boolean needsQuotes(byte[] text, int start, int end) {
        for (int at = start; at < end; at++) {
            byte b = text[at];
            if (b == ',' || b == '"' || b == ';' || (b >= 0 && b < ' ')) {
                return true;
            }
        }
        return false;
    }

    private static boolean isFormula(byte[] text, int start, int end) {
        int first = Utf8.trimStart(text, start, end);
        if (first == end) {
            return false;
        }
        return switch (Utf8.codePointAt(text, first)) {
            case '=', '@', '＝', '＠', '＋', '－' -> true;
            case '+', '-' -> !isPlainNumber(text, first + 1, end);
            default -> false;
        };
    }

    private static boolean isPlainNumber(byte[] text, int start, int end) {
        int marks = 0;
        for (int at = start; at < end; at++) {
            if (text[at] == '.' || text[at] == ',') {
                marks++;
            } else if (!Utf8.isDigit(text[at])) {
                return false;
            }
        }
        return marks <= 1;
    }
}
