package org.feedmill.tokenize;

import java.util.List;

/** The rows at the top of a block that its data rows need above them: titles, then the header. */
public final class Preamble {
    /** Titles are a courtesy, so they may not cost much memory. */
    private static final int MOST_TITLE_BYTES = 1 << 20;

    private static final int BYTES_PER_ROW = 64;

    private final RawBatch rows = new RawBatch(0, 0, 0);
    private final List<Preamble> covers;
    private boolean hasSeparator;
    private boolean endsOpen;

    public Preamble() {
        this(List.of());
    }

    /** The covers are earlier sheets with no table, in which the file's values may stand. */
    public Preamble(List<Preamble> covers) {
        this.covers = List.copyOf(covers);
    }

    public void addTitle(RawBatch batch, int row) {
        if (rows.size() + BYTES_PER_ROW * rows.rows() + batch.nextRowStart(row) - batch.rowStart(row)
                <= MOST_TITLE_BYTES) {
            addHeader(batch, row);
        }
    }

    public void addHeader(RawBatch batch, int row) {
        rows.append(batch, row);
        if (batch.rowStart(row) < batch.nextRowStart(row)) {
            endsOpen = batch.rowEnd(row) == batch.nextRowStart(row);
            hasSeparator |= !endsOpen;
        }
    }

    /** Whether any row has a record separator after it. */
    boolean hasSeparator() {
        return hasSeparator;
    }

    /** Whether the last row has no record separator after it. */
    boolean endsOpen() {
        return endsOpen;
    }

    RawBatch rows() {
        return rows;
    }

    List<Preamble> covers() {
        return covers;
    }
}
