package org.feedmill.tokenize;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * How many bytes each character takes in an encoding. Outside Unicode's own forms, every short byte sequence is put to
 * the decoder: the encoder would not show a shift state, or a character with two spellings.
 */
final class ByteWidths {
    private static final int LONGEST_TRIED = 3;
    /** No such encoding has a character past the ideographic planes. */
    private static final int CODE_POINTS = 0x40000;

    private final CharsetDecoder decoder;
    private final int longest;
    private final int widthOfRest;
    private final ByteBuffer sequence = ByteBuffer.allocate(LONGEST_TRIED);
    private final CharBuffer decoded = CharBuffer.allocate(8);
    private final byte[] widths = new byte[CODE_POINTS];

    private ByteWidths(Charset charset, int longest, int widthOfRest) {
        this.decoder = charset.newDecoder();
        this.longest = longest;
        this.widthOfRest = widthOfRest;
    }

    /** The width of each code point, or nothing if some have several. */
    static Optional<IntUnaryOperator> of(Charset charset) {
        String name = charset.name();
        if (name.equals("UTF-8")) {
            return Optional.of(codePoint -> codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4);
        }
        if (name.contains("UTF-16")) {
            return Optional.of(codePoint -> 2 * Character.charCount(codePoint));
        }
        if (name.contains("UTF-32")) {
            return Optional.of(codePoint -> 4);
        }
        if (name.equals("GB18030")) {
            return new ByteWidths(charset, 2, 4).find();
        }
        boolean isShort = charset.canEncode() && charset.newEncoder().maxBytesPerChar() <= LONGEST_TRIED;
        return isShort && !name.equals("CESU-8") ? new ByteWidths(charset, LONGEST_TRIED, 1).find() : Optional.empty();
    }

    private Optional<IntUnaryOperator> find() {
        return tryLastBytes(1) ? Optional.of(this::width) : Optional.empty();
    }

    private int width(int codePoint) {
        return codePoint < CODE_POINTS && widths[codePoint] > 0 ? widths[codePoint] : widthOfRest;
    }

    /** Tries each last byte of a sequence of this length; says whether all that decode have a width of their own. */
    private boolean tryLastBytes(int length) {
        for (int last = 0; last <= 0xFF; last++) {
            sequence.clear().put(length - 1, (byte) last).limit(length);
            if (decoder.reset().decode(sequence, decoded.clear(), false).isError()) {
                continue;
            }
            boolean measurable = sequence.position() > 0 ? keep(length) : length == longest || tryLastBytes(length + 1);
            if (!measurable) {
                return false;
            }
        }
        return true;
    }

    private boolean keep(int length) {
        decoded.flip();
        if (sequence.hasRemaining() || Character.codePointCount(decoded, 0, decoded.length()) != 1) {
            return false;
        }
        int codePoint = Character.codePointAt(decoded, 0);
        if (codePoint >= CODE_POINTS || (widths[codePoint] > 0 && widths[codePoint] != length)) {
            return false;
        }
        widths[codePoint] = (byte) length;
        return true;
    }
}
