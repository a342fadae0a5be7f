package org.feedmill.tokenize;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.feedmill.config.Limits;

/** The stretch of a file's text that is being cut into records. It slides forward, and grows for a long record. */
final class Window {
    /** Fills the space after the text, so that no token matches there. UTF-8 never holds this byte. */
    private static final byte PADDING = (byte) 0xFF;

    private static final int FIRST_READ = 8192;

    private final Utf8Input input;
    private final int readSize;
    private final int lookahead;
    private final int recordSize;
    private byte[] text;
    private int length;
    private boolean ended;
    private int nextRead = FIRST_READ;

    private Window(Utf8Input input, int readSize, int lookahead, int recordSize) {
        this.input = input;
        this.readSize = readSize;
        this.lookahead = lookahead;
        this.recordSize = recordSize;
        this.text = new byte[lookahead];
    }

    static Window open(InputStream in, Charset encoding, Dialect dialect, Limits limits, int readSize)
            throws IOException {
        return new Window(
                Utf8Input.open(in, encoding), readSize, dialect.lookahead() + Long.BYTES, limits.recordSize());
    }

    byte[] text() {
        return text;
    }

    int length() {
        return length;
    }

    /** Whether the window reaches the end of the text. */
    boolean ended() {
        return ended;
    }

    /** The bytes before this place can be judged without reading on. */
    int horizon() {
        return ended ? length : Math.max(0, length - lookahead);
    }

    Utf8Input input() {
        return input;
    }

    /**
     * Drops the first bytes and reads on.
     *
     * @param unfinished the length so far of the record that needs more; reading as much again keeps rescans linear
     */
    void slide(int dropped, int unfinished) throws IOException {
        // Small files should not pay for a large buffer, so reads start small.
        int wanted = Math.max(Math.min(nextRead, readSize), Math.min(unfinished, recordSize - unfinished + lookahead));
        nextRead = (int) Math.min(4L * nextRead, readSize);
        length -= dropped;
        int goal = length + wanted;
        int needed = goal + Utf8Input.SMALLEST_READ + lookahead;
        byte[] slid = needed <= text.length ? text : new byte[needed + Math.min(needed / 2, readSize)];
        System.arraycopy(text, dropped, slid, 0, length);
        text = slid;
        while (length < goal && !ended) {
            int read = input.read(text, length, Math.max(goal - length, Utf8Input.SMALLEST_READ));
            ended = read < 0;
            length += Math.max(read, 0);
        }
        Arrays.fill(text, length, length + lookahead, PADDING);
    }
}
