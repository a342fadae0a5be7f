package org.feedmill.parse;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.feedmill.tokenize.RawBatch;
import org.jspecify.annotations.Nullable;

/** Raw rows with all that a worker needs to read each one alone: its layout, or the reason to skip it. */
public final class Batch {
    static final int NO_ROW = -1;

    private final RawBatch raw;
    private final SkipTally skippedAfter = new SkipTally();
    private @Nullable Layout[] layouts = {};
    private @Nullable SkipReason[] skipReasons = {};
    private int rows;
    private long block;
    private int lastDataRow = NO_ROW;
    private boolean endsWithTotals;

    public Batch(RawBatch raw) {
        this.raw = raw;
    }

    public RawBatch raw() {
        return raw;
    }

    /** The rows to work on: those of {@link #raw()} that come before any refusal. */
    public int rows() {
        return rows;
    }

    /** Tells this batch's block from the others. */
    public long block() {
        return block;
    }

    /** Null for a data row. */
    public @Nullable SkipReason skipReason(int row) {
        return skipReasons[row];
    }

    /** The layout of a data row. */
    public Layout layout(int row) {
        return requireNonNull(layouts[row]);
    }

    /** Whether this is the last data row of its block, and has a label such as Total. */
    public boolean mayBeTotals(int row) {
        return endsWithTotals && row == lastDataRow;
    }

    /** The skipped rows between this batch and the next, which were not worth a batch of their own. */
    public SkipTally skippedAfter() {
        return skippedAfter;
    }

    void clear(long newBlock) {
        raw.clear();
        skippedAfter.clear();
        rows = 0;
        block = newBlock;
        lastDataRow = NO_ROW;
        endsWithTotals = false;
    }

    void addData(Layout layout) {
        lastDataRow = rows;
        add(layout, null);
    }

    void addSkipped(SkipReason reason) {
        add(null, reason);
    }

    private void add(@Nullable Layout layout, @Nullable SkipReason reason) {
        if (rows == layouts.length) {
            layouts = Arrays.copyOf(layouts, raw.rows());
            skipReasons = Arrays.copyOf(skipReasons, raw.rows());
        }
        layouts[rows] = layout;
        skipReasons[rows++] = reason;
    }

    int lastDataRow() {
        return lastDataRow;
    }

    void markTotals() {
        endsWithTotals = true;
    }
}
