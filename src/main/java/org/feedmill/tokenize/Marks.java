package org.feedmill.tokenize;

import java.util.Arrays;
import org.feedmill.value.Words;

/**
 * One bit for each byte of the window that may start a token or a line break. The bits are set in one sweep, and the
 * scanner hops between them. A few other bytes get a bit too, so users must look.
 */
final class Marks {
    private static final long PAST_LINE_BREAKS = Words.repeat('\r' + 1);
    /** A word read at any byte of the map holds at least this many bits past the one asked for. */
    static final int SPAN = 56;

    private final Dialect dialect;
    private byte[] bits = {};

    Marks(Dialect dialect) {
        this.dialect = dialect;
    }

    /** Marks the text, and also its end and what follows, so that every search stops. */
    void set(byte[] text, int length) {
        int words = Math.ceilDiv(length, Long.BYTES);
        int size = words + dialect.lookahead() + Long.BYTES;
        if (bits.length < size) {
            bits = new byte[text.length / Long.BYTES + size - words];
        }
        Arrays.fill(bits, 0, words, (byte) 0);
        mark(text, words, dialect.cellSeparator(), dialect.quote());
        if (dialect.recordSeparator().isPresent() || dialect.escape().isPresent()) {
            mark(text, words, dialect.recordSeparator(), dialect.escape());
        }
        Arrays.fill(bits, words, size, (byte) -1);
        bits[length >>> 3] |= (byte) (-1 << (length & 7));
    }

    void add(int at) {
        bits[at >>> 3] |= (byte) (1 << (at & 7));
    }

    private void mark(byte[] text, int words, Token one, Token other) {
        byte[] map = bits;
        long ones = Words.repeat(one.first());
        long others = Words.repeat(other.first());
        for (int i = 0; i < words; i++) {
            long word = Words.get(text, i * Long.BYTES);
            map[i] |= Words.toBits(
                    Words.equalTo(word, ones) | Words.equalTo(word, others) | Words.below(word, PAST_LINE_BREAKS));
        }
    }

    /** The marks of the {@link #SPAN} bytes from a place on, the first in the lowest bit. */
    long spanFrom(int at) {
        return (Words.get(bits, at >>> 3) >>> (at & 7)) & ((1L << SPAN) - 1);
    }

    /** The first marked place at or after the given one. */
    int next(int from) {
        int at = from;
        long ahead = spanFrom(at);
        while (ahead == 0) {
            at += SPAN;
            ahead = spanFrom(at);
        }
        return at + Long.numberOfTrailingZeros(ahead);
    }
}
