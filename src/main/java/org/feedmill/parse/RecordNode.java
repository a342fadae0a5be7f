package org.feedmill.parse;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tree.Gatherer;
import org.jspecify.annotations.Nullable;

/** A kind of record as the framing thread follows it: its latest record, and how far that one's children have come. */
final class RecordNode {
    final RowFormat format;
    final @Nullable RecordNode parent;
    final List<RecordNode> children = new ArrayList<>();
    final long most;

    /** Each sheet has its own, for its own titles. */
    Layout layout;

    /** The child kind that the latest record has reached, and how many of it there have been. */
    int current;

    private long count;

    private final int rank;
    private @Nullable RawBatch raw;
    private int row;
    private long line;
    private long index;
    private long ordinal = Gatherer.FILE;
    private long parentOrdinal = Long.MIN_VALUE;
    private @Nullable RawBatch copy;

    RecordNode(Layout layout, @Nullable RecordNode parent) {
        this.format = layout.format();
        this.layout = layout;
        this.parent = parent;
        this.most = layout.kind().occurs().most();
        this.rank = parent == null ? 0 : parent.children.size();
        if (parent != null) {
            parent.children.add(this);
        }
    }

    String name() {
        return layout.kind().name();
    }

    /** How many records of this kind its parent's latest record has so far, if no later kind has come. */
    long soFar() {
        return parent != null && parent.current == rank ? parent.count : 0;
    }

    /** Whether its open parent has had a later kind of child. */
    boolean isPassed() {
        return parent != null && parent.current > rank;
    }

    int rank() {
        return rank;
    }

    /** Makes a row its latest record, and gives that record's index. */
    long take(RawBatch batch, int batchRow, long rowOrdinal) {
        RecordNode above = requireNonNull(parent);
        index = soFar() + 1;
        above.current = rank;
        above.count = index;
        parentOrdinal = above.ordinal;
        raw = batch;
        row = batchRow;
        line = batch.line(batchRow);
        ordinal = rowOrdinal;
        copy = null;
        current = 0;
        count = 0;
        return index;
    }

    void forgetLastChild() {
        count--;
    }

    /** The first kind of child, before the given place, of which the latest record has too few; or null. */
    @Nullable
    RecordNode lacking(int before) {
        for (int i = current; i < before; i++) {
            if (children.get(i).soFar() < children.get(i).layout.kind().occurs().least()) {
                return children.get(i);
            }
        }
        return null;
    }

    /** The latest record, for a message. */
    String describe() {
        return parent == null ? "the file" : "the '" + name() + "' on line " + line;
    }

    /** Whether it is a single record that its parent's latest record has had. */
    boolean standsOnceInParent() {
        return most == 1 && parent != null && parentOrdinal == parent.ordinal;
    }

    /** The latest record, as a copy that outlives its batch. That batch must still be whole at the first call. */
    Batch.Context kept(boolean isOpen) {
        if (copy == null) {
            copy = new RawBatch(0, 0, 0);
            copy.append(requireNonNull(raw), row);
            raw = null;
        }
        return new Batch.Context(layout, copy, index, ordinal, isOpen);
    }
}
