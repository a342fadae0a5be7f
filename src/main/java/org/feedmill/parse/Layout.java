package org.feedmill.parse;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.feedmill.tokenize.Preamble;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tree.Kind;
import org.jspecify.annotations.Nullable;

/** Where the parts of a table or record stand in the rows under one header, and how wide those rows may be. */
public final class Layout {
    private final RowFormat format;
    private final Kind kind;
    private final int[] positions;
    private final BitSet taken = new BitSet();
    private final BitSet reached = new BitSet();
    private final int width;
    private final boolean hasHeader;
    private final boolean hasAnyWidth;
    private final Preamble preamble;

    /** The width up to the last cell that has a heading or a column. */
    private final int neededWidth;

    /** The cells that have a heading or a column. */
    private final int headings;

    private final @Nullable HeaderMatch header;

    /** Set by the vote of the first rows, before any of them reaches a worker. */
    private int usualWidth;

    /** The layout of rows that go by position. */
    Layout(RowFormat format, Preamble preamble) {
        this.format = format;
        this.kind = format.kind();
        this.positions = format.places().stream().mapToInt(Place::position).toArray();
        this.width = format.width();
        this.hasHeader = false;
        this.hasAnyWidth = format.isFixedWidth() || format.varies();
        this.preamble = preamble;
        this.neededWidth = width;
        this.headings = 0;
        this.header = null;
        this.usualWidth = width;
    }

    Layout(RowFormat format, HeaderMatch match, Preamble preamble) {
        this.format = format;
        this.kind = format.kind();
        this.positions = match.positions();
        this.width = match.width();
        this.hasHeader = true;
        this.hasAnyWidth = false;
        this.preamble = preamble;
        this.usualWidth = width;
        taken.or(match.taken());
        reached.or(match.reached());
        BitSet headed = match.taken();
        IntStream.range(0, width)
                .filter(position -> !match.heading(position).isEmpty())
                .forEach(headed::set);
        this.neededWidth = Math.max(headed.length(), 1);
        this.headings = headed.cardinality();
        this.header = match;
    }

    public Kind kind() {
        return kind;
    }

    public Preamble preamble() {
        return preamble;
    }

    RowFormat format() {
        return format;
    }

    /** Where a part stands, or {@link Place#ABSENT} or {@link Place#NEXT}. */
    int position(int part) {
        return positions[part];
    }

    /** The positions at which the header has a column of the template. */
    BitSet taken() {
        return taken;
    }

    /** The positions under the header that are some part's own, whether or not a row uses them. */
    BitSet reached() {
        return reached;
    }

    int width() {
        return width;
    }

    int headings() {
        return headings;
    }

    /** Empty where it has none. */
    String heading(int position) {
        return header == null ? "" : header.heading(position);
    }

    void setUsualWidth(int usual) {
        usualWidth = usual;
    }

    /** Whether the row differs in width from the header only by separators at the end of either. */
    boolean differsOnlyByEmptyCells(RawBatch batch, int row) {
        return batch.cellCount(row) >= neededWidth && format.isEmptyFrom(batch, row, width);
    }

    /** Whether the row is wide enough and no wider, as far as can be told without reading it. */
    boolean admitsWidthOf(RawBatch batch, int row) {
        int cells = batch.cellCount(row);
        if (cells == width || hasAnyWidth || (cells < width && format.padsShortRows())) {
            return true;
        }
        if (batch.sheet().isGrid()) {
            return format.isEmptyFrom(batch, row, width);
        }
        return (cells == usualWidth || !hasHeader) && differsOnlyByEmptyCells(batch, row);
    }

    /** Whether the row has too few cells, whatever the other rows have. */
    boolean findsTooShort(RawBatch batch, int row) {
        return batch.cellCount(row) < neededWidth
                && !hasAnyWidth
                && !format.padsShortRows()
                && !batch.sheet().isGrid();
    }

    boolean isSameAs(HeaderMatch match) {
        return match.width() == width && Arrays.equals(positions, match.positions());
    }
}
