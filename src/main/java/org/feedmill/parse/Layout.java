package org.feedmill.parse;

import java.util.Arrays;
import org.feedmill.tokenize.Preamble;
import org.feedmill.tokenize.RawBatch;

/** Where a table's columns stand in the rows under one header, and how wide those rows may be. */
public final class Layout {
    private final Table table;
    private final int[] positions;
    private final int width;
    private final Preamble preamble;

    /** The width up to the last cell that has a heading or a column. */
    private final int neededWidth;
    /** Set by the vote of the first rows, before any of them reaches a worker. */
    private int usualWidth;

    /** The layout of a table with no header. */
    Layout(Table table) {
        this.table = table;
        this.positions = table.columns().stream().mapToInt(Column::position).toArray();
        this.width = table.width();
        this.preamble = new Preamble();
        this.neededWidth = width;
        this.usualWidth = width;
    }

    Layout(Table table, HeaderMatch match, Preamble preamble) {
        this.table = table;
        this.positions = match.positions();
        this.width = match.cells().size();
        this.preamble = preamble;
        this.usualWidth = width;
        int needed = Arrays.stream(positions).max().orElse(0) + 1;
        for (int position = 0; position < width; position++) {
            needed = match.cells().get(position).isEmpty() ? needed : Math.max(needed, position + 1);
        }
        this.neededWidth = needed;
    }

    public Preamble preamble() {
        return preamble;
    }

    /** Where a column stands, or {@link HeaderMatch#ABSENT}. */
    int position(int column) {
        return positions[column];
    }

    int width() {
        return width;
    }

    void setUsualWidth(int usual) {
        usualWidth = usual;
    }

    /** Whether the row differs in width from the header only by separators at the end of either. */
    boolean differsOnlyByEmptyCells(RawBatch batch, int row) {
        return batch.cellCount(row) >= neededWidth && table.isEmptyFrom(batch, row, width);
    }

    boolean admitsWidthOf(RawBatch batch, int row) {
        int cells = batch.cellCount(row);
        if (cells == width || (cells < width && table.padsShortRows())) {
            return true;
        }
        return (cells == usualWidth || !table.hasHeader()) && differsOnlyByEmptyCells(batch, row);
    }

    boolean isSameAs(HeaderMatch match) {
        return match.cells().size() == width && Arrays.equals(positions, match.positions());
    }
}
