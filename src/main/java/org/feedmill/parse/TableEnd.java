package org.feedmill.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.feedmill.analyze.Reading;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RowKind;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the last rows of a table in doubt until it is known what follows them. A row with a label such as Total is the
 * table's totals if the table ends there. A note, which is a row of a few words, may be a footer under the totals or a title
 * of the next header: one that surely is gets skipped, and any other rejected.
 */
final class TableEnd {
    /** More rows than this are data, so that few batches wait. */
    private static final int MOST_ROWS = 8;

    /** @param isApart whether a blank row has come between the table's data and it */
    private record Row(Batch batch, int row, boolean isApart) {}

    private final Grammar grammar;
    private final Finder finder;
    private final List<Reading> readings;
    private @Nullable RecordReader totalsReader;
    private final List<Row> labelled = new ArrayList<>();
    private final List<Row> notes = new ArrayList<>();
    private boolean isApart;
    private boolean hadTitles;

    /** The first row of the batch at hand that has not been looked at. All from there on are data. */
    private int unseen;

    TableEnd(Grammar grammar, Finder finder, List<Reading> readings) {
        this.grammar = grammar;
        this.finder = finder;
        this.readings = readings;
    }

    void seeSkipped(Batch batch, int row, SkipReason reason) {
        seeData(batch, row);
        unseen = row + 1;
        isApart |= reason == SkipReason.BLANK;
        hadTitles |= reason == SkipReason.OUTSIDE_TABLE;
        if (reason == SkipReason.HEADER || reason == SkipReason.REPEATED_HEADER) {
            // A page or a joined file has titles only if the first one had.
            end(reason == SkipReason.HEADER || hadTitles);
        }
    }

    void endBatch(Batch batch) {
        seeData(batch, batch.rows());
        unseen = 0;
    }

    void endBlock() {
        end(false);
        hadTitles = false;
    }

    boolean holdsBack(Batch batch) {
        return Stream.concat(labelled.stream(), notes.stream()).anyMatch(row -> row.batch.equals(batch));
    }

    /** An ordinary row ends all doubt, so those before the last such row need no look. */
    private void seeData(Batch batch, int end) {
        if (grammar.hasRecords()) {
            return;
        }
        int first = end - 1;
        while (first > unseen
                && (isNote(batch, first, isApart) || TotalsLabel.in(batch.raw(), first) != TotalsLabel.NONE)) {
            first--;
        }
        for (int row = Math.max(first, unseen); row < end; row++) {
            see(batch, row);
        }
    }

    private void see(Batch batch, int row) {
        boolean hasRoom = labelled.size() + notes.size() < MOST_ROWS;
        if (TotalsRow.mayBe(grammar, batch.raw(), row) && !isLine(batch, row)) {
            if (!hasRoom || !notes.isEmpty() || !followsInRank(batch, row)) {
                forget();
            }
            isApart = false;
            labelled.add(new Row(batch, row, false));
        } else if (hasRoom && isNote(batch, row, isApart)) {
            notes.add(new Row(batch, row, isApart));
        } else {
            forget();
        }
    }

    /** Two totals in a row have labels that tell them apart. Otherwise the first is data, as of a company named Total. */
    private boolean followsInRank(Batch batch, int row) {
        return TotalsLabel.in(batch.raw(), row) == TotalsLabel.RANKED
                || labelled.stream()
                        .anyMatch(above -> TotalsLabel.in(above.batch.raw(), above.row) == TotalsLabel.RANKED);
    }

    private static boolean isShort(Batch batch, int row) {
        return batch.layout(row).findsTooShort(batch.raw(), row);
    }

    private static boolean isLine(Batch batch, int row) {
        return hasWordsInAtMost(1, batch, row);
    }

    /** A label with its value counts only if it stands apart. A short row is rejected whatever it is. */
    private static boolean isNote(Batch batch, int row, boolean standsApart) {
        return hasWordsInAtMost(standsApart ? 2 : 1, batch, row) || isShort(batch, row);
    }

    /** Whether the row has words, and fills no more cells than that under a header of more. */
    private static boolean hasWordsInAtMost(int cells, Batch batch, int row) {
        Layout layout = batch.layout(row);
        RawBatch raw = batch.raw();
        return layout.format().hasHeadings()
                && raw.kind(row) == RowKind.CELLS
                && layout.format().filledCells(raw, row, cells + 1) < Math.min(cells + 1, layout.width())
                && raw.rawLine(row).chars().anyMatch(Character::isLetter);
    }

    private void end(boolean mayHaveTitles) {
        boolean hasTotals = false;
        for (Row row : labelled) {
            hasTotals |= markTotals(row);
        }
        for (Row note : notes) {
            if (hasTotals || (mayHaveTitles && (note.isApart || isRightAboveHeader(note)))) {
                setAside(note);
            }
        }
        forget();
    }

    /** Under a header of two cells, a row with one is too ordinary to tell. */
    private boolean isRightAboveHeader(Row note) {
        return !isApart && note.batch.layout(note.row).width() > 2;
    }

    private void setAside(Row note) {
        Layout layout = note.batch.layout(note.row);
        if (note.isApart && isLine(note.batch, note.row)) {
            finder.takeBackIndex(layout);
            note.batch.skip(note.row, SkipReason.OUTSIDE_TABLE);
        } else if (!layout.format().padsShortRows() && !isShort(note.batch, note.row)) {
            note.batch.doubt(note.row);
        }
    }

    /** The rows after it must know, since a totals row has no index. */
    private boolean markTotals(Row last) {
        if (totalsReader == null) {
            totalsReader =
                    new RecordReader(grammar, Value.row(grammar.tree().slots().count()));
            totalsReader.assume(readings);
        }
        last.batch.markTotals(last.row);
        TotalsRow totals = totalsReader.readTotals(last.batch, last.row);
        boolean isTotals = totals != null && !totals.hasOtherText();
        if (isTotals) {
            finder.takeBackIndex(last.batch.layout(last.row));
        }
        return isTotals;
    }

    private void forget() {
        labelled.clear();
        notes.clear();
        isApart = false;
    }
}
