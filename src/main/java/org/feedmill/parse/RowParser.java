package org.feedmill.parse;

import java.util.List;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.analyze.Cell;
import org.feedmill.analyze.Clues;
import org.feedmill.analyze.Reading;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RowKind;
import org.feedmill.value.Faults;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** Reads data rows into typed slots for one worker. It learns nothing from one row for the next; it only takes notes. */
public final class RowParser {
    private final Table table;
    private final ColumnReader[] readers;
    private final Value[] slots;
    private final ColumnSums sums;
    private final Cell cell = new Cell();

    public RowParser(Table table, Value[] slots) {
        this.table = table;
        this.readers = table.columns().stream()
                .map(column -> new ColumnReader(column, slots[column.index()]))
                .toArray(ColumnReader[]::new);
        this.slots = slots;
        this.sums = new ColumnSums(table);
    }

    /** Forgets the last batch, and takes the reading to assume for each column's doubtful cells. */
    public void startBatch(List<Reading> assumed) {
        for (int column = 0; column < readers.length; column++) {
            readers[column].clues().reset(assumed.get(column));
        }
        sums.clear();
    }

    /** Fills the columns' slots, unless the row has no shape to read; says whether it had. */
    public boolean parse(Batch batch, int row, Faults faults) {
        RawBatch raw = batch.raw();
        Layout layout = batch.layout(row);
        if (raw.kind(row).isDamaged() || !layout.admitsWidthOf(raw, row)) {
            reportShape(raw, row, layout, faults);
            return false;
        }
        int first = raw.firstCell(row);
        int cells = raw.cellCount(row);
        cell.moveToRow(raw.text(), raw.line(row));
        for (int column = 0; column < readers.length; column++) {
            int position = layout.position(column);
            if (position == HeaderMatch.ABSENT || position >= cells) {
                readers[column].readEmpty(faults);
            } else {
                readers[column].read(cell, raw.cellStart(first + position), raw.cellEnd(first + position), faults);
            }
        }
        sums.addRow(slots);
        return true;
    }

    /** The row as a totals row, or null if it is data after all. */
    public @Nullable TotalsRow parseTotals(Batch batch, int row) {
        return TotalsRow.read(table, readers, batch, row);
    }

    /** The sums of the batch so far, rejected rows included. */
    public ColumnSums sums() {
        return sums;
    }

    Clues clues(int column) {
        return readers[column].clues();
    }

    private void reportShape(RawBatch raw, int row, Layout layout, Faults faults) {
        String found = raw.excerpt(row);
        if (raw.kind(row).isDamaged()) {
            String message = raw.kind(row) == RowKind.OPEN_QUOTE
                    ? "A quoted cell must end with a quote before a separator or the line's end. Close it, and double"
                            + " any quote inside it."
                    : "Quotes stand in the middle of cells, so a separator seems lost before a quoted cell. Put it back.";
            faults.add(0, null, found, Stage.TOKENIZE, ErrorCode.BAD_QUOTE, message);
            return;
        }
        boolean isShort = raw.cellCount(row) < layout.width();
        faults.add(
                0,
                null,
                found,
                Stage.PARSE,
                isShort ? ErrorCode.ROW_TOO_SHORT : ErrorCode.ROW_TOO_LONG,
                "Expected " + layout.width() + " cells, as in the " + (table.hasHeader() ? "header" : "template")
                        + ", but found " + raw.cellCount(row) + ". "
                        + (isShort
                                ? "Add the missing ones, or set shortRows to pad."
                                : "Put quotes around a cell that holds the separator, or remove the extra ones."));
    }
}
