package org.feedmill.value;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Works on text that is known to be well-formed UTF-8, without making a string of it. */
public final class Utf8 {
    private static final int SHOWN_BYTES = 200;
    private static final long SPACES = Words.repeat(' ');

    private Utf8() {}

    /** The bytes in the character that starts with this one. */
    public static int width(byte lead) {
        return lead >= 0 ? 1 : Integer.numberOfLeadingZeros(~lead << 24);
    }

    public static int codePointAt(byte[] text, int at) {
        if (text[at] >= 0) {
            return text[at];
        }
        int width = width(text[at]);
        int codePoint = text[at] & (0x7F >> width);
        for (int i = 1; i < width; i++) {
            codePoint = codePoint << 6 | (text[at + i] & 0x3F);
        }
        return codePoint;
    }

    /** Where the character that holds the given byte starts. */
    public static int characterStart(byte[] text, int at) {
        int start = at;
        while (isContinuation(text[start])) {
            start--;
        }
        return start;
    }

    public static int length(byte[] text, int start, int end) {
        int characters = 0;
        for (int at = start; at < end; at++) {
            characters += isContinuation(text[at]) ? 0 : 1;
        }
        return characters;
    }

    /** The place after so many characters, or the end. */
    public static int skip(byte[] text, int start, int end, int characters) {
        int at = start;
        for (int left = characters; left > 0 && at < end; left--) {
            at += width(text[at]);
        }
        return at;
    }

    private static boolean isContinuation(byte b) {
        return (b & 0xC0) == 0x80;
    }

    public static boolean isDigit(byte b) {
        return b >= '0' && b <= '9';
    }

    /** White space of every kind, the no-break and zero-width ones too. */
    public static boolean isBlank(int codePoint) {
        return codePoint == ' '
                || Character.isWhitespace(codePoint)
                || Character.isSpaceChar(codePoint)
                || codePoint == 0x85
                || codePoint == 0x200B
                || codePoint == 0xFEFF;
    }

    /** The start of the text, past any white space. */
    public static int trimStart(byte[] text, int start, int end) {
        int at = start;
        while (at < end && text[at] <= ' ' && isBlank(codePointAt(text, at))) {
            at += width(text[at]);
        }
        return at;
    }

    /** The end of the text, before any white space. */
    public static int trimEnd(byte[] text, int start, int end) {
        int at = end;
        // A fixed-width cell is often more padding than text.
        for (int spaces = Long.BYTES; spaces == Long.BYTES && at - start >= Long.BYTES; at -= spaces) {
            spaces = Long.BYTES - Words.length(Words.get(text, at - Long.BYTES) ^ SPACES);
        }
        while (at > start && text[at - 1] <= ' ' && isBlank(codePointAt(text, characterStart(text, at - 1)))) {
            at = characterStart(text, at - 1);
        }
        return at;
    }

    /** One form for a letter in any case. */
    public static int fold(int codePoint) {
        if (codePoint < 0x80) {
            return codePoint >= 'A' && codePoint <= 'Z' ? codePoint + ('a' - 'A') : codePoint;
        }
        return Character.toLowerCase(Character.toUpperCase(codePoint));
    }

    public static String string(byte[] text, int start, int end) {
        return new String(text, start, end - start, UTF_8);
    }

    public static boolean isAscii(String text) {
        return text.length() == text.getBytes(UTF_8).length;
    }

    /** The end of the whole characters that fit into so many bytes. */
    public static int cut(byte[] text, int start, int end, int mostBytes) {
        return end - start <= mostBytes ? end : characterStart(text, start + mostBytes);
    }

    /** The text for a message or report, cut short if it is long. */
    public static String excerpt(byte[] text, int start, int end) {
        int shown = cut(text, start, end, SHOWN_BYTES);
        return shown == end ? string(text, start, end) : string(text, start, shown) + "...";
    }
}
