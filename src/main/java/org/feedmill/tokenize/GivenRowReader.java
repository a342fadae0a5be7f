package org.feedmill.tokenize;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.feedmill.FeedmillException;
import org.feedmill.RawRow;
import org.feedmill.config.Sheet;

/**
 * Reads the rows that a program gives in place of a file's. It walks the file beside them for what a {@link RawRow} does not
 * hold: comments, damaged rows, the ends of blocks, native values, and the places of the rows that were taken out.
 */
public final class GivenRowReader implements RowReader {
    private final RowReader file;
    private final StoredRawRows given;
    private final boolean isFixedWidth;

    /** Some rows of the file, of which the one {@link #at} is next. */
    private final RawBatch cut;

    private int at;
    private boolean fileHasMore = true;
    private long lineBefore = -1;

    /** Whether the file's next row has been given at least once. */
    private boolean isTaken;

    private boolean hasGiven;

    /** The batch is for its own use. */
    public GivenRowReader(RowReader file, StoredRawRows given, boolean isFixedWidth, RawBatch cut) throws IOException {
        this.file = file;
        this.given = given;
        this.isFixedWidth = isFixedWidth;
        this.cut = cut;
        nextGiven();
    }

    @Override
    public boolean read(RawBatch batch) throws IOException {
        while (!batch.isFull()) {
            if (at == cut.rows() && !cut.endsBlock()) {
                cut.clear();
                at = 0;
                fileHasMore = file.read(cut);
            }
            batch.setSheet(cut.sheet());
            batch.setMeasure(cut.measure());
            boolean isOfSheet =
                    hasGiven && Objects.equals(given.table(), cut.sheet().name());
            if (isOfSheet && isNew()) {
                RawRow row = given.row();
                batch.add(row.line(), row.text(), row.cells());
                ChangedCells.addNatives(batch, row.cells());
                nextGiven();
            } else if (at < cut.rows()) {
                addInPlace(isOfSheet, batch);
            } else if (cut.endsBlock()) {
                return endBlock(batch);
            }
        }
        return true;
    }

    /** Whether the given row comes before the file's next one, and so stands for none of the file's. */
    private boolean isNew() {
        if (at == cut.rows()) {
            return cut.endsBlock() && !endsInSeparator();
        }
        return given.line() < cut.line(at) || (given.line() == cut.line(at) && given.repeats() && !standsForNext());
    }

    /** A block that ends so is not its sheet's last. */
    private boolean endsInSeparator() {
        return cut.rows() > 0 && cut.kind(cut.rows() - 1) == RowKind.TABLE_SEPARATOR;
    }

    /** Where records share a line, only their text tells them apart. */
    private boolean standsForNext() {
        long line = cut.line(at);
        boolean isShared = line == lineBefore || (at + 1 < cut.rows() && cut.line(at + 1) == line);
        return given.line() == line && (!isShared || given.hasTextOf(cut, at));
    }

    private void addInPlace(boolean isOfSheet, RawBatch batch) throws IOException {
        if (cut.kind(at) != RowKind.CELLS) {
            batch.append(cut, at);
        } else if (isOfSheet && standsForNext()) {
            addVersion(batch);
            nextGiven();
            // A sheet's row stays, since a copy of it needs its native values too.
            isTaken = cut.sheet().isGrid();
            if (isTaken) {
                return;
            }
        } else if (!isTaken) {
            int end = batch.textSink().size();
            batch.addRow(RowKind.FILTERED, cut.line(at), end, end, end);
        }
        isTaken = false;
        lineBefore = cut.line(at++);
    }

    private void addVersion(RawBatch batch) {
        boolean hasSameCells = given.hasCellsOf(cut, at);
        if (hasSameCells && given.hasTextOf(cut, at)) {
            batch.append(cut, at);
        } else if (hasSameCells && isFixedWidth) {
            throw misfit("has another text but the same cell. The columns are read from the cell: change that.");
        } else {
            RawRow row = given.row();
            batch.addInPlaceOf(cut, at, row.text(), row.cells());
            batch.setStaleText(batch.rows() - 1, given.hasTextOf(cut, at));
            ChangedCells.addNatives(batch, row.cells(), cut, at);
        }
    }

    private boolean endBlock(RawBatch batch) {
        if (!fileHasMore && hasGiven) {
            throw misfit("has no place in the file. Keep each row's table, and the order of the tables.");
        }
        lineBefore = endsInSeparator() ? lineBefore : -1;
        cut.clear();
        at = 0;
        batch.endBlock();
        return fileHasMore;
    }

    private void nextGiven() throws IOException {
        String lastTable = given.table();
        long lastLine = given.line();
        hasGiven = given.next();
        if (!hasGiven) {
            return;
        }
        if (given.line() < (Objects.equals(lastTable, given.table()) ? lastLine : 0)
                || given.line() > Sheet.LAST_LINE) {
            throw misfit("is out of order. Keep the file's order, and give a new row the line of the one before it.");
        }
        if (isFixedWidth && given.cellCount() != 1) {
            throw misfit("has " + given.cellCount() + " cells, but a fixed-width record has just one.");
        }
    }

    private FeedmillException misfit(String what) {
        return new FeedmillException(
                FeedmillException.Kind.SOURCE,
                "The given row on line " + given.line() + (given.table() == null ? "" : " of '" + given.table() + "'")
                        + " " + what);
    }

    @Override
    public Optional<String> cellSeparator() {
        return file.cellSeparator();
    }

    @Override
    public boolean hasUnusedSeparator(RawBatch batch, int row) {
        return batch.cellCount(row) <= 1 && file.hasUnusedSeparator(batch, row);
    }

    @Override
    public boolean lacksRecordLength() {
        return file.lacksRecordLength();
    }

    @Override
    public RejectsWriter.Opener rejects() {
        return file.rejects();
    }

    @Override
    public Optional<String> rejectsExtension() {
        return file.rejectsExtension();
    }

    @Override
    public List<Sheet> unreadSheets() {
        return file.unreadSheets();
    }
}
