package org.feedmill.workbook;

import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import org.feedmill.config.Limits;
import org.feedmill.config.Sheet;
import org.feedmill.unpack.Allowance;
import org.feedmill.unpack.Damage;

/** A sheet's rows, one at a time, from the first to the last that holds anything. Each ends at its last filled cell. */
public final class SheetRows implements Closeable {

    /** What a row counts toward the unpacked size, beside its text, since an empty one takes no bytes in the file. */
    private static final int BYTES_PER_ROW = 16;

    /** A cell keeps the room of its longest text, so the cells are made anew after so many bytes. */
    private static final int MOST_BYTES_KEPT = 4 << 20;

    private final CellCursor cursor;
    private final DateSystem dates;
    private final MergedRanges merged;
    private final Limits limits;
    private final Allowance allowance;
    private SheetCell[] cells = {};
    private SheetCell ahead;
    private boolean hasAhead;
    private int row = -1;
    private int width;
    private long bytes;
    private long bytesSinceRenewal;

    SheetRows(CellCursor cursor, DateSystem dates, MergedRanges merged, Limits limits, Allowance allowance)
            throws IOException {
        this.cursor = cursor;
        this.dates = dates;
        this.merged = merged;
        this.limits = limits;
        this.allowance = allowance;
        this.ahead = new SheetCell(dates);
        this.hasAhead = cursor.next(ahead);
    }

    /** Moves to the next row, and says whether there is one. */
    public boolean next() {
        if (bytesSinceRenewal > MOST_BYTES_KEPT) {
            cells = new SheetCell[0];
            bytesSinceRenewal = 0;
        }
        row++;
        width = 0;
        bytes = 0;
        if (!hasAhead && !merged.fills(row)) {
            return false;
        }
        try {
            for (; hasAhead && cursor.row <= row; hasAhead = cursor.next(ahead)) {
                takeAhead();
            }
        } catch (IOException | RuntimeException e) {
            throw Damage.of(Workbook.THING, e);
        }
        merged.fill(this, row);
        bytesSinceRenewal += bytes;
        allowance.spend(BYTES_PER_ROW + width + bytes);
        while (width > 0 && cells[width - 1].text().size() == 0) {
            width--;
        }
        if (width > limits.columns()) {
            throw limits.tooManyColumns(line());
        }
        return true;
    }

    private void takeAhead() throws IOException {
        if (cursor.row < row) {
            throw new IOException("row " + (cursor.row + 1) + " stands after row " + line());
        }
        if (ahead.text().size() > 0) {
            SheetCell spare = reach(cursor.column);
            cells[cursor.column] = ahead;
            count(ahead);
            ahead = spare;
        }
    }

    /** The cell at this position, to which the row is widened with empty ones. */
    SheetCell reach(int position) {
        if (position < 0 || position >= Sheet.MOST_COLUMNS) {
            throw Damage.of(Workbook.THING, "a cell of row " + line() + " stands in no column");
        }
        if (position >= cells.length) {
            SheetCell[] before = cells;
            cells = new SheetCell[Math.min(2 * position + 1, Sheet.MOST_COLUMNS)];
            Arrays.setAll(cells, i -> i < before.length ? before[i] : new SheetCell(dates));
        }
        for (; width <= position; width++) {
            cells[width].clear();
        }
        return cells[position];
    }

    /** A few bytes of a workbook can name a long text many times, so the text is what counts. */
    void count(SheetCell cell) {
        bytes += cell.text().size();
        if (bytes > limits.recordSize()) {
            throw limits.recordTooLong(line());
        }
    }

    SheetCell newCell() {
        return new SheetCell(dates);
    }

    /** The row's number, from 1. */
    public long line() {
        return row + 1L;
    }

    public int width() {
        return width;
    }

    public SheetCell cell(int position) {
        return cells[position];
    }

    @Override
    public void close() throws IOException {
        cursor.close();
    }
}
