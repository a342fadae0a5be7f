package org.feedmill.parse;

import java.util.ArrayList;
import java.util.List;
import org.feedmill.analyze.Reading;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RowKind;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the last rows of a table in doubt until it is known what follows them. A row with a label such as Total is the
 * table's totals if the table ends there. Lines of text that stand apart are the titles of the next header, or the footer
 * under the totals.
 */
final class TableEnd {
    /** More lines than this are data, so that few batches wait. */
    private static final int MOST_LINES = 5;

    private record Row(Batch batch, int row) {}

    private final Grammar grammar;
    private final Finder finder;
    private final List<Reading> readings;
    private @Nullable RecordReader totalsReader;
    private @Nullable Row labelled;
    private final List<Row> lines = new ArrayList<>();
    private int shortRows;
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
        return (labelled != null && labelled.batch.equals(batch))
                || lines.stream().anyMatch(line -> line.batch.equals(batch));
    }

    /** An ordinary row ends all doubt, so those before the last such row need no look. */
    private void seeData(Batch batch, int end) {
        if (grammar.hasRecords()) {
            return;
        }
        int first = end - 1;
        while (first > unseen && (isLine(batch, first) || isShort(batch, first))) {
            first--;
        }
        for (int row = Math.max(first, unseen); row < end; row++) {
            boolean hasRoom = lines.size() + shortRows < MOST_LINES;
            if (hasRoom && isApart && isLine(batch, row)) {
                lines.add(new Row(batch, row));
            } else if (hasRoom
                    && labelled != null
                    && isShort(batch, row)
                    && !TotalsRow.mayBe(grammar, batch.raw(), row)) {
                // It is rejected whatever follows, so it does not make data of the totals above it.
                shortRows++;
            } else {
                forget();
                labelled = TotalsRow.mayBe(grammar, batch.raw(), row) ? new Row(batch, row) : null;
            }
        }
    }

    private static boolean isShort(Batch batch, int row) {
        return batch.layout(row).findsTooShort(batch.raw(), row);
    }

    /** Whether the row has just one filled cell, with words in it, under a header of several. */
    private static boolean isLine(Batch batch, int row) {
        RowFormat format = batch.layout(row).format();
        RawBatch raw = batch.raw();
        return format.hasHeadings()
                && batch.layout(row).width() > 1
                && raw.kind(row) == RowKind.CELLS
                && format.filledCells(raw, row, 2) == 1
                && raw.rawLine(row).chars().anyMatch(Character::isLetter);
    }

    private void end(boolean mayHaveTitles) {
        boolean hasTotals = labelled != null && markTotals(labelled);
        if (hasTotals || mayHaveTitles) {
            for (Row line : lines) {
                finder.takeBackIndex(line.batch.layout(line.row));
                line.batch.skip(line.row, SkipReason.OUTSIDE_TABLE);
            }
        }
        forget();
    }

    /** The rows after it must know, since a totals row has no index. */
    private boolean markTotals(Row last) {
        if (totalsReader == null) {
            totalsReader =
                    new RecordReader(grammar, Value.row(grammar.tree().slots().count()));
            totalsReader.assume(readings);
        }
        last.batch.markTotals(last.row);
        boolean isTotals = totalsReader.readTotals(last.batch, last.row) != null;
        if (isTotals) {
            finder.takeBackIndex(last.batch.layout(last.row));
        }
        return isTotals;
    }

    private void forget() {
        labelled = null;
        lines.clear();
        shortRows = 0;
        isApart = false;
    }
}
