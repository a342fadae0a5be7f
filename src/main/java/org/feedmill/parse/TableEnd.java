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
 * of the next header: one that surely is gets skipped, and any other an {@link EndMark}.
 */
final class TableEnd {
    /** More rows than this are data, so that few batches wait. */
    private static final int MOST_ROWS = 8;

    private record Row(Batch batch, int row, boolean followsBlank) {
        Layout layout() {
            return batch.layout(row);
        }

        TotalsLabel label() {
            return TotalsLabel.in(batch.raw(), row);
        }

        /** Such a row is rejected whatever it is. */
        boolean isShort() {
            return layout().findsTooShort(batch.raw(), row);
        }

        /** Two cells, as of a label and its value, count only after a blank row. */
        boolean isNote() {
            return hasWordsInAtMost(followsBlank ? 2 : 1) || isShort();
        }

        boolean isSurelyNoData() {
            return followsBlank && hasWordsInAtMost(1);
        }

        boolean isInDoubt() {
            return !isSurelyNoData() && !isShort();
        }

        /** It must leave some of its columns empty too. */
        boolean hasWordsInAtMost(int cells) {
            RawBatch raw = batch.raw();
            return raw.kind(row) == RowKind.CELLS
                    && layout().format().filledCells(raw, row, cells + 1) < Math.min(cells + 1, layout().headings())
                    && raw.rawLine(row).chars().anyMatch(Character::isLetter);
        }
    }

    private final Grammar grammar;
    private final Finder finder;
    private final List<Reading> readings;
    private @Nullable RecordReader totalsReader;
    private final List<Row> labelled = new ArrayList<>();
    private final List<Row> notes = new ArrayList<>();
    private boolean notesAreData;

    /** Whether a blank row has come since the last row that is no note. */
    private boolean sawBlank;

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
        if (reason == SkipReason.BLANK) {
            sawBlank = true;
            notesAreData = false;
            suspectLabelled();
        }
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
        while (first > unseen && dependsOnRowAbove(new Row(batch, first, sawBlank))) {
            first--;
        }
        if (first > unseen) {
            forget();
        }
        for (int row = Math.max(first, unseen); row < end; row++) {
            see(new Row(batch, row, sawBlank));
        }
    }

    private static boolean dependsOnRowAbove(Row row) {
        return row.isNote() || areOfOtherRanks(new Row(row.batch, row.row - 1, false), row);
    }

    /** Two totals in a row have labels that tell them apart. Otherwise the first is data, as of a company named Total. */
    private static boolean areOfOtherRanks(Row above, Row row) {
        return above.label() == TotalsLabel.RANKED || row.label() == TotalsLabel.RANKED;
    }

    private void see(Row row) {
        boolean hasRoom = labelled.size() + notes.size() < MOST_ROWS;
        if (TotalsRow.mayBe(grammar, row.batch.raw(), row.row) && !row.hasWordsInAtMost(1)) {
            if (!hasRoom || !notes.isEmpty() || labelled.isEmpty() || !areOfOtherRanks(labelled.getLast(), row)) {
                forget();
            }
            sawBlank = false;
            labelled.add(row);
        } else if (!row.isNote()) {
            forget();
        } else if (hasRoom && !notesAreData) {
            notes.add(row);
        } else {
            forget();
            notesAreData = true;
        }
    }

    private void end(boolean mayHaveTitles) {
        List<Row> inDoubt = notes.stream().filter(Row::isInDoubt).toList();
        boolean hasTotals = false;
        suspectLabelled();
        for (int i = 0; inDoubt.isEmpty() && i < labelled.size(); i++) {
            hasTotals |= markTotals(labelled.get(i));
        }
        for (Row note : notes) {
            if (note.isSurelyNoData() && (hasTotals || mayHaveTitles)) {
                finder.takeBackIndex(note.layout());
                note.batch.skip(note.row, SkipReason.OUTSIDE_TABLE);
            } else if (!note.isShort() && !note.layout().format().padsShortRows()) {
                if (mayHaveTitles && inDoubt.size() == 1 && mayBeTitle(note)) {
                    note.batch.setMark(note.row, EndMark.TITLE);
                } else if (!labelled.isEmpty()) {
                    note.batch.setMark(note.row, EndMark.FOOTER);
                }
            }
        }
        forget();
    }

    /** A note that touches the data must touch the header too. Under two headings, it is too ordinary even then. */
    private boolean mayBeTitle(Row note) {
        return note.followsBlank || (!sawBlank && note.layout().headings() > 2);
    }

    private void suspectLabelled() {
        labelled.forEach(row -> row.batch.setMark(row.row, EndMark.PERHAPS_TOTALS));
    }

    /** The rows after it must know, since a totals row has no index. */
    private boolean markTotals(Row last) {
        if (totalsReader == null) {
            totalsReader =
                    new RecordReader(grammar, Value.row(grammar.tree().slots().count()));
            totalsReader.assume(readings);
        }
        last.batch.setMark(last.row, EndMark.TOTALS);
        boolean isTotals = totalsReader.readTotals(last.batch, last.row) != null;
        if (isTotals) {
            finder.takeBackIndex(last.layout());
        }
        return isTotals;
    }

    private void forget() {
        labelled.clear();
        notes.clear();
        notesAreData = false;
        sawBlank = false;
    }
}
