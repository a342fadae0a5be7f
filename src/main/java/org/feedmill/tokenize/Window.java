package org.feedmill.tokenize;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.feedmill.config.Limits;
import org.jspecify.annotations.Nullable;

/** The stretch of a file's text that is being cut into records. It slides forward, and grows for a long record. */
final class Window {
    /** Fills the space after the text, so that no token matches there. UTF-8 never holds this byte. */
    private static final byte PADDING = (byte) 0xFF;

    private static final byte END_MARK = 0x1A;
    private static final int FIRST_READ = 8192;

    private final Utf8Input input;
    private final int readSize;
    private final int lookahead;
    private final int recordSize;
    private final boolean endMark;
    private final @Nullable SeparatorMatches matches;
    private byte[] text;
    private int length;
    private int horizon;
    private boolean inputEnded;
    private boolean ended;
    private int nextRead = FIRST_READ;

    private Window(Utf8Input input, Dialect dialect, Limits limits, int readSize) {
        this.input = input;
        this.readSize = readSize;
        this.lookahead = dialect.lookahead() + Long.BYTES;
        this.recordSize = limits.recordSize();
        this.endMark = dialect.endMark();
        this.matches = dialect.recordPattern()
                .map(pattern -> new SeparatorMatches(pattern, limits))
                .orElse(null);
        this.text = new byte[lookahead];
    }

    static Window open(InputStream in, Charset encoding, Dialect dialect, Limits limits, int readSize)
            throws IOException {
        return new Window(Utf8Input.open(in, encoding, !dialect.hasRecordSeparator()), dialect, limits, readSize);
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
        return horizon;
    }

    /** The record separators in the window, if a pattern finds them. */
    @Nullable
    SeparatorMatches matches() {
        return matches;
    }

    /** Refuses the file if the horizon can move no further, since the pattern failed in the record on this line. */
    void requireProgress(long line) {
        if (matches != null && horizon == matches.settled()) {
            matches.requireNoFault(line);
        }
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
        int wanted = Math.max(Math.min(nextRead, readSize), growth(unfinished));
        nextRead = (int) Math.min(4L * nextRead, readSize);
        length -= dropped;
        int goal = length + wanted;
        int needed = goal + Utf8Input.SMALLEST_READ + lookahead;
        byte[] slid = needed <= text.length ? text : new byte[needed + Math.min(needed / 2, readSize)];
        System.arraycopy(text, dropped, slid, 0, length);
        text = slid;
        while (length < goal && !inputEnded) {
            int read = input.read(text, length, Math.max(goal - length, Utf8Input.SMALLEST_READ));
            inputEnded = read < 0;
            length += inputEnded ? -endMarkLength() : read;
        }
        Arrays.fill(text, length, length + lookahead, PADDING);
        ended = inputEnded;
        horizon = ended ? length : Math.max(0, length - lookahead);
        if (matches != null) {
            // What may yet turn out to be the end mark is not shown to the pattern.
            matches.update(text, dropped, ended ? length : length - endMarkLength(), ended);
            ended &= matches.settled() == length;
            horizon = Math.min(horizon, matches.settled());
        }
    }

    /** Doubles what is scanned again, but stops at the record size, which only a look ahead may pass. */
    private int growth(int unfinished) {
        int again = matches == null ? unfinished : unfinished + length - horizon;
        return again > recordSize + lookahead ? again / 8 : Math.min(again, recordSize - again + lookahead);
    }

    private int endMarkLength() {
        return endMark && length > 0 && text[length - 1] == END_MARK ? 1 : 0;
    }
}
