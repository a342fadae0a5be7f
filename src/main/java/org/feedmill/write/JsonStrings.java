package org.feedmill.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.feedmill.value.ByteSink;
import org.feedmill.value.Words;

/** Writes UTF-8 text as a JSON string. */
public final class JsonStrings {
    private static final long QUOTES = Words.repeat('"');
    private static final long BACKSLASHES = Words.repeat('\\');
    private static final long SPACES = Words.repeat(' ');
    /** Room for the quotes, and for an escape or a word that is written whole but counts only in part. */
    private static final int MARGIN = 2 * Long.BYTES;

    private static final long CODED_ESCAPE = Words.of("\\u00");
    private static final int LONGEST_ESCAPE = 6;

    private JsonStrings() {}

    public static String quote(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        ByteSink sink = new ByteSink();
        sink.resize(put(bytes, 0, bytes.length, sink, 0));
        return sink.toString();
    }

    /** Writes from the given place on, and gives the place after the closing quote. */
    static int put(byte[] text, int start, int end, ByteSink sink, int at) {
        byte[] out = sink.reserve(at, end - start + MARGIN);
        out[at] = '"';
        int shift = at + 1 - start;
        int from = start;
        for (int last = Math.min(end - 1, text.length - Long.BYTES); from <= last; from += Long.BYTES) {
            long word = Words.get(text, from);
            long special = Words.equalTo(word, QUOTES) | Words.equalTo(word, BACKSLASHES) | Words.below(word, SPACES);
            if (Words.first(special) < Math.min(end - from, Long.BYTES)) {
                break;
            }
            Words.set(out, from + shift, word);
        }
        if (from < end) {
            return putEscaped(text, from, end, sink, from + shift);
        }
        out[end + shift] = '"';
        return end + shift + 1;
    }

    /** The rest of a string, byte by byte, and its closing quote. */
    private static int putEscaped(byte[] text, int start, int end, ByteSink sink, int place) {
        // Measuring first grows the sink just once, however many escapes there are.
        int extra = 0;
        for (int from = start; from < end; from++) {
            extra += needsEscape(text[from]) ? LONGEST_ESCAPE - 1 : 0;
        }
        byte[] out = sink.reserve(place, end - start + extra + MARGIN);
        int at = place;
        for (int from = start; from < end; from++) {
            if (needsEscape(text[from])) {
                at = putEscape(text[from], out, at);
            } else {
                out[at++] = text[from];
            }
        }
        out[at] = '"';
        return at + 1;
    }

    private static boolean needsEscape(byte b) {
        return b == '"' || b == '\\' || (b >= 0 && b < ' ');
    }

    private static int putEscape(byte b, byte[] out, int at) {
        int shortForm = "\"\\\b\t\n\f\r".indexOf(b);
        if (shortForm >= 0) {
            out[at] = '\\';
            out[at + 1] = (byte) "\"\\btnfr".charAt(shortForm);
            return at + 2;
        }
        Words.set(out, at, CODED_ESCAPE);
        out[at + 4] = (byte) Character.forDigit(b >> 4, 16);
        out[at + 5] = (byte) Character.forDigit(b & 15, 16);
        return at + LONGEST_ESCAPE;
    }
}
