package org.feedmill.tokenize;

import java.io.IOException;
import org.feedmill.config.Limits;

/**
 * Fills batches from a window, row by row. A row that runs past the window's horizon is scanned again from its start
 * once the window has moved, so no state is kept in the middle of one.
 */
abstract class RowScanner {
    static final int NEED_MORE = -1;

    final Window window;
    final Dialect dialect;
    final Limits limits;
    final Signs signs;

    byte[] text;
    int horizon;
    int batchStart;
    int recordStart;
    long line = 1;

    /** Starts at the beginning of the window, which must still hold the beginning of the file. */
    RowScanner(Window window, Dialect dialect, Limits limits) {
        this.window = window;
        this.dialect = dialect;
        this.limits = limits;
        this.signs = new Signs(window, dialect);
        this.text = window.text();
        this.horizon = window.horizon();
    }

    /** Adds the next row to the batch and moves past it, or says that it runs past the horizon. */
    abstract boolean scanRow(RawBatch batch);

    /** Corrects the places that were kept, now that so many bytes have left the window. */
    abstract void windowMoved(int dropped);

    /** Fills the batch up to the end of a block; says whether more rows may follow. */
    final boolean readBlock(RawBatch batch) throws IOException {
        return read(batch, true);
    }

    /** Fills the batch from the start of the file, across blocks, and leaves all of it in the window. */
    final boolean readSample(RawBatch batch) throws IOException {
        return read(batch, false);
    }

    private boolean read(RawBatch batch, boolean stopAtBlockEnd) throws IOException {
        batchStart = recordStart;
        try {
            while (!batch.isFull()) {
                if (isAtEnd()) {
                    requireIntactEnd();
                    batch.endBlock();
                    return false;
                }
                if (!scanRow(batch)) {
                    dropOpenRow(batch);
                    readMore();
                } else if (stopAtBlockEnd && batch.kind(batch.rows() - 1) == RowKind.TABLE_SEPARATOR) {
                    batch.endBlock();
                    break;
                }
            }
            return true;
        } finally {
            dropOpenRow(batch);
            copyText(batch);
        }
    }

    boolean isAtEnd() {
        return window.ended() && recordStart >= window.length();
    }

    final boolean isUnknown(int at) {
        return at >= horizon && !window.ended();
    }

    final void requireIntactEnd() {
        if (window.input().isBroken()) {
            throw window.input().badEncoding(line + signs.countLineBreaks(recordStart, window.length()));
        }
    }

    void dropOpenRow(RawBatch batch) {
        batch.dropOpenRow();
    }

    void copyText(RawBatch batch) {
        batch.textSink().put(text, batchStart, recordStart);
    }

    /** The first byte that must stay in the window. */
    int firstNeeded() {
        return batchStart;
    }

    /** Whether what ran past the horizon may be no part of the row. */
    boolean isLookingAhead() {
        return false;
    }

    private void readMore() throws IOException {
        int unfinished = Math.max(0, horizon - recordStart);
        if (unfinished > limits.recordSize() && !isLookingAhead()) {
            throw limits.recordTooLong(line);
        }
        window.requireProgress(line);
        int dropped = firstNeeded();
        window.slide(dropped, unfinished);
        signs.refresh();
        text = window.text();
        horizon = window.horizon();
        batchStart -= dropped;
        recordStart -= dropped;
        windowMoved(dropped);
    }
}
