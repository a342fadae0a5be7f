package org.feedmill.parse;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tree.Kind;
import org.jspecify.annotations.Nullable;

/** Raw rows with all that a worker needs to read each one alone: its layout, or the reason to skip it. */
public final class Batch {

    /**
     * A record before the batch that its rows stand in or can name.
     *
     * @param raw holds just that record
     * @param isOpen whether the batch's rows may be its children
     */
    public record Context(Layout layout, RawBatch raw, long index, long ordinal, boolean isOpen) {}

    private final RawBatch raw;
    private final SkipTally skippedAfter = new SkipTally();
    private @Nullable Layout[] layouts = {};
    private @Nullable SkipReason[] skipReasons = {};
    private long[] indexes = {};
    private List<Context> context = List.of();
    private List<FileValue.Found> fileValues = List.of();
    private long firstOrdinal;
    private boolean startsFile;
    private boolean endsFile;
    private @Nullable Kind closes;
    private int rows;
    private long block;
    private boolean hasData;
    private final Map<Integer, EndMark> marks = new HashMap<>();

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

    /** A data row's place among those of its kind in its parent, from 1. */
    public long index(int row) {
        return indexes[row];
    }

    /** A row's place among all the rows of the file. */
    public long ordinal(int row) {
        return firstOrdinal + row;
    }

    /** Whether no batch has come before this one. */
    public boolean startsFile() {
        return startsFile;
    }

    /** Whether the file has been read to its end, and has no data after this batch. */
    public boolean endsFile() {
        return endsFile;
    }

    /** The kind of an open record that is known to have nothing after this batch, if there is one. */
    public @Nullable Kind closes() {
        return closes;
    }

    /** Takes the rows that end an open record from the start of the next batch. */
    void finish(Kind record, Batch next, int count) {
        for (int row = 0; row < count; row++) {
            raw.append(next.raw, row);
            add(next.layouts[row], next.skipReasons[row]);
            indexes[rows - 1] = next.indexes[row];
            next.skipReasons[row] = SkipReason.MOVED;
        }
        closes = record;
    }

    void setContext(List<Context> records) {
        context = records;
    }

    /** Outer records first. */
    public List<Context> context() {
        return context;
    }

    List<FileValue.Found> fileValues() {
        return fileValues;
    }

    void setFileValues(List<FileValue.Found> found) {
        fileValues = found;
    }

    void markEndOfFile() {
        endsFile = true;
    }

    /** Null for nearly every row. */
    public @Nullable EndMark mark(int row) {
        return marks.isEmpty() ? null : marks.get(row);
    }

    /** The skipped rows between this batch and the next, which were not worth a batch of their own. */
    public SkipTally skippedAfter() {
        return skippedAfter;
    }

    void clear(long newBlock, long rowsBefore, boolean isFirst, List<Context> newContext) {
        firstOrdinal = rowsBefore;
        startsFile = isFirst;
        endsFile = false;
        closes = null;
        context = newContext;
        raw.clear();
        skippedAfter.clear();
        rows = 0;
        block = newBlock;
        hasData = false;
        marks.clear();
    }

    void addData(Layout layout, long index) {
        hasData = true;
        add(layout, null);
        indexes[rows - 1] = index;
    }

    void addSkipped(SkipReason reason) {
        add(null, reason);
    }

    private void add(@Nullable Layout layout, @Nullable SkipReason reason) {
        if (rows == layouts.length) {
            int room = Math.max(raw.rows(), rows + rows / 2);
            layouts = Arrays.copyOf(layouts, room);
            skipReasons = Arrays.copyOf(skipReasons, room);
            indexes = Arrays.copyOf(indexes, room);
        }
        layouts[rows] = layout;
        skipReasons[rows++] = reason;
    }

    /** Whether any row was added as data. */
    boolean hasData() {
        return hasData;
    }

    void setMark(int row, EndMark mark) {
        marks.put(row, mark);
    }

    /** Skips a row that was added as data. */
    void skip(int row, SkipReason reason) {
        skipReasons[row] = reason;
    }
}
