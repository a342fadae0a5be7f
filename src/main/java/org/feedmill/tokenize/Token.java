package org.feedmill.tokenize;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A separator, quote or other sign of a dialect, as UTF-8. An empty token stands for "none", and matches nowhere. */
final class Token {
    static final Token NONE = new Token("");

    /** UTF-8 never holds this byte. */
    static final byte NEVER = (byte) 0xFE;

    private final String text;
    private final byte[] bytes;
    private final byte first;
    private final int length;

    Token(String text) {
        this.text = text;
        this.bytes = text.getBytes(UTF_8);
        this.length = bytes.length;
        this.first = length == 0 ? NEVER : bytes[0];
    }

    boolean isAt(byte[] in, int at) {
        return in[at] == first && (length == 1 || Arrays.equals(bytes, 0, length, in, at, at + length));
    }

    boolean isPresent() {
        return length > 0;
    }

    byte first() {
        return first;
    }

    int length() {
        return length;
    }

    String text() {
        return text;
    }
}
