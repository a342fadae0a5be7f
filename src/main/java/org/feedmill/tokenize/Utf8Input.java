package org.feedmill.tokenize;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.config.Refusal;
import org.feedmill.value.Words;

/**
 * A file's text as well-formed UTF-8, by the JDK's decoder. Unlike a {@code Reader} it hands over everything before
 * bytes that do not decode, so that the error can name their line.
 */
final class Utf8Input {
    /** A read needs room for the longest character, and for the start of one kept from the read before. */
    static final int SMALLEST_READ = 8;

    private static final int BUFFER_SIZE = 8192;
    private static final char NEXT_LINE = 0x85;

    private final InputStream in;
    private final Charset charset;
    private final boolean hasMark;
    private final boolean unifiesNewLines;
    private final CharsetDecoder decoder;
    private final CharsetEncoder encoder = UTF_8.newEncoder();
    private final ByteBuffer undecoded = ByteBuffer.allocate(BUFFER_SIZE).flip();
    private final CharBuffer decoded = CharBuffer.allocate(BUFFER_SIZE).flip();
    private boolean streamEnded;
    private boolean broken;

    private Utf8Input(InputStream in, Charset charset, boolean hasMark, boolean unifiesNewLines) {
        this.in = in;
        this.charset = charset;
        this.hasMark = hasMark;
        this.unifiesNewLines = unifiesNewLines;
        this.decoder = charset.newDecoder();
    }

    /**
     * Reads past any byte-order mark.
     *
     * @param inLines whether line breaks end the records, so that both of EBCDIC's must read as a line feed
     */
    static Utf8Input open(InputStream in, Charset declared, boolean inLines) throws IOException {
        BOMInputStream unmarked = BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        String marked = unmarked.getBOMCharsetName();
        Charset charset = marked == null ? declared : Charset.forName(marked);
        return new Utf8Input(unmarked, charset, marked != null, inLines && Encodings.isEbcdic(charset));
    }

    /** Reads whole characters, maybe none, and gives their length; or -1 at the end or at bytes that do not decode. */
    int read(byte[] into, int at, int length) throws IOException {
        return charset.equals(UTF_8) ? check(into, at, length) : transcode(ByteBuffer.wrap(into, at, length));
    }

    /** The declared encoding, or the one that a byte-order mark names. */
    Charset charset() {
        return charset;
    }

    /** Whether the text ended early, at bytes that do not decode. */
    boolean isBroken() {
        return broken;
    }

    Refusal badEncoding(long line) {
        String advice = hasMark
                ? "Its byte-order mark says that it is, so the file is damaged: have it sent again."
                : "If the file is text, set tokenizer.encoding to the one it was saved in, such as windows-1252."
                        + " Beside text, only Excel workbooks, gzip and zip are read.";
        return new Refusal(
                line, Stage.TOKENIZE, ErrorCode.BAD_ENCODING, "Line " + line + " is not " + charset + ". " + advice);
    }

    boolean hasMark() {
        return hasMark;
    }

    /** UTF-8 stays where it is read to, and only the stretches that are not ASCII go through the decoder. */
    private int check(byte[] into, int at, int length) throws IOException {
        if (broken) {
            return -1;
        }
        int carried = undecoded.remaining();
        undecoded.get(into, at, carried);
        int read = in.read(into, at + carried, length - carried);
        if (read < 0) {
            broken = carried > 0;
            return -1;
        }
        int end = at + carried + read;
        ByteBuffer stretch = ByteBuffer.wrap(into);
        for (int from = endOfAscii(into, at, end); from < end; from = endOfAscii(into, stretch.position(), end)) {
            int to = endOfOther(into, from, end);
            stretch.limit(to).position(from);
            CoderResult result;
            do {
                result = decoder.decode(stretch, decoded.clear(), false);
            } while (result.isOverflow());
            if (stretch.hasRemaining()) {
                broken = result.isError() || to < end;
                if (!broken) {
                    undecoded.clear().put(stretch.slice()).flip();
                }
                return stretch.position() - at;
            }
        }
        return end - at;
    }

    static int endOfAscii(byte[] bytes, int from, int end) {
        int at = from;
        while (at <= end - Long.BYTES && (Words.get(bytes, at) & Words.TOP_BITS) == 0) {
            at += Long.BYTES;
        }
        while (at < end && bytes[at] >= 0) {
            at++;
        }
        return at;
    }

    /** The next eight bytes of ASCII in a row, or the end. */
    private static int endOfOther(byte[] bytes, int from, int end) {
        for (int at = from; at <= end - Long.BYTES; at += Long.BYTES) {
            if ((Words.get(bytes, at) & Words.TOP_BITS) == 0) {
                return at;
            }
        }
        return end;
    }

    private int transcode(ByteBuffer out) throws IOException {
        int start = out.position();
        if (!decoded.hasRemaining() && !decodeMore()) {
            return -1;
        }
        if (encoder.encode(decoded, out, true).isError()) {
            broken = true;
            decoded.limit(0);
        }
        return out.position() - start;
    }

    private boolean decodeMore() throws IOException {
        if (broken || (streamEnded && !undecoded.hasRemaining())) {
            return false;
        }
        undecoded.compact();
        int read = in.read(undecoded.array(), undecoded.position(), undecoded.remaining());
        streamEnded = read < 0;
        undecoded.position(undecoded.position() + Math.max(read, 0)).flip();
        broken = decoder.decode(undecoded, decoded.clear(), streamEnded).isError();
        decoded.flip();
        if (unifiesNewLines) {
            unifyNewLines(decoded.array(), decoded.limit());
        }
        return true;
    }

    /** The JDK reads both NL and LF as a line feed in most EBCDIC code pages, but one of them as U+0085 in some. */
    private static void unifyNewLines(char[] chars, int length) {
        for (int i = 0; i < length; i++) {
            if (chars[i] == NEXT_LINE) {
                chars[i] = '\n';
            }
        }
    }
}
