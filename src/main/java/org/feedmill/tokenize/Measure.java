package org.feedmill.tokenize;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** How many positions each character takes in a fixed-width record. */
final class Measure {
    static final Measure CHARACTERS = new Measure(false, codePoint -> 1);

    private final boolean countsBytes;
    private final IntUnaryOperator widths;
    private final boolean oneForAscii;

    private Measure(boolean countsBytes, IntUnaryOperator widths) {
        this.countsBytes = countsBytes;
        this.widths = widths;
        this.oneForAscii = IntStream.range(0, 0x80).allMatch(ascii -> widths.applyAsInt(ascii) == 1);
    }

    /** Counts bytes, unless the decoded text does not tell how many there were. */
    static Optional<Measure> bytesOf(Charset charset) {
        return ByteWidths.of(charset).map(widths -> new Measure(true, widths));
    }

    int width(int codePoint) {
        return widths.applyAsInt(codePoint);
    }

    boolean isOneForAscii() {
        return oneForAscii;
    }

    boolean countsBytes() {
        return countsBytes;
    }

    String unit() {
        return countsBytes ? "bytes" : "characters";
    }
}
