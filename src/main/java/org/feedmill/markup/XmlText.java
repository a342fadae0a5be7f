package org.feedmill.markup;

import java.util.List;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.Type;
import org.feedmill.expression.EvaluationFault;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Faults;
import org.feedmill.value.Field;
import org.feedmill.value.ItemCursor;
import org.feedmill.value.Value;
import org.feedmill.value.ValueText;
import org.feedmill.value.Words;

/** Escapes UTF-8 text for XML, and finds the characters that XML cannot hold in any way. */
public final class XmlText {
    private static final long SPACES = Words.repeat(' ');
    private static final long AMPERSANDS = Words.repeat('&');
    private static final long CLOSING_ANGLES = Words.repeat('>');

    // These bits make a quote an ampersand, and an opening angle a closing one.
    private static final long QUOTE_BITS = Words.repeat('&' ^ '"');
    private static final long ANGLE_BITS = Words.repeat('<' ^ '>');

    /** U+FFFE and U+FFFF start with this byte. */
    private static final byte HIGH = (byte) 0xEF;

    private static final long HIGHS = Words.repeat(HIGH);

    private XmlText() {}

    /** The place of the first byte that may need more than a copy, or the end. */
    private static int nextSpecial(byte[] text, int start, int end) {
        int at = start;
        for (int last = Math.min(end - 1, text.length - Long.BYTES); at <= last; at += Long.BYTES) {
            long word = Words.get(text, at);
            long special = Words.below(word, SPACES)
                    | Words.equalTo(word | QUOTE_BITS, AMPERSANDS)
                    | Words.equalTo(word | ANGLE_BITS, CLOSING_ANGLES)
                    | Words.equalTo(word, HIGHS);
            if (special != 0) {
                return Math.min(end, at + Words.first(special));
            }
        }
        return Math.min(at, end);
    }

    /** The forbidden character that starts here, or -1. */
    private static int forbiddenAt(byte[] text, int at) {
        byte first = text[at];
        if (first == HIGH && text[at + 1] == (byte) 0xBF && (text[at + 2] & 0xFE) == 0xBE) {
            return 0xFFFE | (text[at + 2] & 1);
        }
        return first >= 0 && first < ' ' && first != '\t' && first != '\n' && first != '\r' ? first : -1;
    }

    /** Throws an {@link EvaluationFault} if present text has a forbidden character. */
    static void check(Value text) {
        byte[] bytes = text.bytes();
        for (int at = nextSpecial(bytes, text.start(), text.end());
                at < text.end();
                at = nextSpecial(bytes, at + 1, text.end())) {
            requireAllowed(bytes, at);
        }
    }

    private static void requireAllowed(byte[] text, int at) {
        int forbidden = forbiddenAt(text, at);
        if (forbidden >= 0) {
            throw new EvaluationFault(String.format("it has the character U+%04X, which XML forbids", forbidden));
        }
    }

    /** A parser would turn a bare CR into LF, and in an attribute any white space into a space. */
    static void put(byte[] text, int start, int end, boolean inAttribute, ByteSink out) {
        int copied = start;
        for (int at = nextSpecial(text, start, end); at < end; at = nextSpecial(text, at + 1, end)) {
            requireAllowed(text, at);
            String escape = switch (text[at]) {
                case '&' -> "&amp;";
                case '<' -> "&lt;";
                case '>' -> "&gt;";
                case '\r' -> "&#13;";
                case '"' -> inAttribute ? "&quot;" : "";
                case '\n' -> inAttribute ? "&#10;" : "";
                case '\t' -> inAttribute ? "&#9;" : "";
                default -> "";
            };
            if (!escape.isEmpty()) {
                out.put(text, copied, at);
                Words.set(out.reserve(out.size(), Long.BYTES), out.size(), Words.of(escape));
                out.resize(out.size() + escape.length());
                copied = at + 1;
            }
        }
        out.put(text, copied, end);
    }

    /** Rejects the row in the slots for each of these fields that XML cannot hold. */
    public static Runnable guard(List<Field> fields, Value[] row, Faults faults) {
        return Markup.inTurn(
                fields.stream().map(field -> guard(field, row, faults)).toList());
    }

    private static Runnable guard(Field field, Value[] row, Faults faults) {
        Value value = row[field.slot()];
        if (field.held() == Type.LIST) {
            ItemCursor cursor = new ItemCursor(row);
            Runnable item = guard(field.item(), row, faults);
            return () -> cursor.forEach(value, item);
        }
        return field.held() != Type.TEXT
                ? Markup.NOTHING
                : () -> {
                    try {
                        if (value.isPresent()) {
                            check(value);
                        }
                    } catch (EvaluationFault fault) {
                        faults.add(
                                Faults.LAST,
                                field.name(),
                                ValueText.excerpt(Type.TEXT, value),
                                Stage.OUTPUT,
                                ErrorCode.BAD_VALUE,
                                "Expected text for XML, but " + fault.getMessage()
                                        + ". Remove it from the cell, or replace it in a rule.");
                    }
                };
    }
}
