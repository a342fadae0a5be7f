package org.feedmill.workbook;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.feedmill.config.Limits;

/** The bytes of an XML part on their way to the parser, which would hold a text or a tag of any length in memory. */
final class XmlBytes extends FilterInputStream {
    private static final int LONGEST_TAG = 2 << 20;
    private static final int MOST_ATTRIBUTES = 10_000;
    private static final int READ_AHEAD = 64 << 10;
    private static final long NO_TAG = Long.MAX_VALUE;

    private final Limits limits;
    private long fetched;
    private long pieceStart;
    private long tagStart = NO_TAG;
    private int attributes;

    XmlBytes(InputStream part, Limits limits) {
        super(part);
        this.limits = limits;
    }

    /** What follows, such as a cell with all that is in it, counts as one record. */
    void startPiece() {
        pieceStart = fetched;
    }

    void startTag() {
        tagStart = fetched;
        attributes = 0;
    }

    void endTag() {
        tagStart = NO_TAG;
    }

    @Override
    public int read(byte[] into, int at, int length) throws IOException {
        int count = in.read(into, at, length);
        fetched += Math.max(count, 0);
        if (fetched - pieceStart > (long) limits.recordSize() + READ_AHEAD) {
            throw limits.cellTooLong();
        }
        if (fetched - tagStart > READ_AHEAD) {
            checkLongTag(into, at, count);
        }
        return count;
    }

    /** The parser's time grows with the square of a tag's attributes. */
    private void checkLongTag(byte[] bytes, int start, int count) throws IOException {
        for (int at = start; at < start + count; at++) {
            attributes += bytes[at] == '=' ? 1 : 0;
        }
        if (attributes > MOST_ATTRIBUTES || fetched - tagStart > LONGEST_TAG) {
            throw new IOException(
                    "its XML has a tag of more than " + LONGEST_TAG + " bytes or " + MOST_ATTRIBUTES + " attributes");
        }
    }
}
