package org.feedmill.tokenize;

import java.util.Arrays;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Utf8;

/**
 * Consecutive rows of one block, as slices of one UTF-8 buffer. The buffer holds the rows as they came, then the cells
 * that had escapes to undo. Cells are numbered through the whole batch.
 */
public final class RawBatch {

    private final int maxRows;
    private final int maxCells;
    private final int maxBytes;

    private final ByteSink text = new ByteSink();
    private int[] cellBounds = new int[256];
    private int cells;
    private int[] firstCells = new int[33];
    private int[] rowStarts = new int[33];
    private int[] rowEnds = new int[32];
    private long[] lines = new long[32];
    private RowKind[] kinds = new RowKind[32];
    private int rows;
    private boolean endsBlock;

    /** The batch is full with the row that reaches any of these sizes. */
    public RawBatch(int maxRows, int maxCells, int maxBytes) {
        this.maxRows = maxRows;
        this.maxCells = maxCells;
        this.maxBytes = maxBytes;
    }

    public int rows() {
        return rows;
    }

    /** Whether no further row belongs to this batch's block. */
    public boolean endsBlock() {
        return endsBlock;
    }

    public byte[] text() {
        return text.bytes();
    }

    /** The bytes that the rows and their cell tables take. */
    public int size() {
        return text.size() + cells * 2 * Integer.BYTES;
    }

    public RowKind kind(int row) {
        return kinds[row];
    }

    public long line(int row) {
        return lines[row];
    }

    public int firstCell(int row) {
        return firstCells[row];
    }

    public int cellCount(int row) {
        return firstCells[row + 1] - firstCells[row];
    }

    public int cellStart(int cell) {
        return cellBounds[2 * cell];
    }

    public int cellEnd(int cell) {
        return cellBounds[2 * cell + 1];
    }

    /** A cell's text with no white space around it, for a message or report. */
    public String cellExcerpt(int cell) {
        return Utf8.excerpt(text(), cellStart(cell), cellEnd(cell)).strip();
    }

    public int rowStart(int row) {
        return rowStarts[row];
    }

    /** The end of a row's raw line, before its record separator. */
    public int rowEnd(int row) {
        return rowEnds[row];
    }

    /** The end of a row's raw line, after its record separator. */
    public int nextRowStart(int row) {
        return rowStarts[row + 1];
    }

    /** The start of a row's raw line, for a message or report. */
    public String excerpt(int row) {
        return Utf8.excerpt(text(), rowStart(row), rowEnd(row));
    }

    public void clear() {
        text.resize(0);
        cells = 0;
        rows = 0;
        endsBlock = false;
    }

    boolean isFull() {
        return rows >= maxRows || cells >= maxCells || rowStarts[rows] >= maxBytes;
    }

    int cells() {
        return cells;
    }

    void addCell(int start, int end) {
        if (2 * cells == cellBounds.length) {
            cellBounds = Arrays.copyOf(cellBounds, 4 * cells);
        }
        setCell(cells++, start, end);
    }

    void setCell(int cell, int start, int end) {
        cellBounds[2 * cell] = start;
        cellBounds[2 * cell + 1] = end;
    }

    void dropOpenRow() {
        cells = firstCells[rows];
    }

    /** Closes the row that the cells since the last one belong to. */
    void addRow(RowKind kind, long line, int end, int nextStart) {
        if (rows == lines.length) {
            firstCells = Arrays.copyOf(firstCells, 2 * rows + 1);
            rowStarts = Arrays.copyOf(rowStarts, 2 * rows + 1);
            rowEnds = Arrays.copyOf(rowEnds, 2 * rows);
            lines = Arrays.copyOf(lines, 2 * rows);
            kinds = Arrays.copyOf(kinds, 2 * rows);
        }
        kinds[rows] = kind;
        lines[rows] = line;
        rowEnds[rows] = end;
        rows++;
        rowStarts[rows] = nextStart;
        firstCells[rows] = cells;
    }

    ByteSink textSink() {
        return text;
    }

    void endBlock() {
        endsBlock = true;
    }
}
