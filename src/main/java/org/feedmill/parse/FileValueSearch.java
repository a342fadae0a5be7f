package org.feedmill.parse;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.feedmill.config.Sheet;
import org.feedmill.tokenize.RowKind;

/** Looks for the file's values in the lines above its data, and sees that no later rows stand under others. */
final class FileValueSearch {
    private final List<TitleWatch> watches;
    private List<FileValue.Found> settled = List.of();
    private final boolean hasSeveralTables;
    private long rowsShown;
    private boolean sawHeader;
    private boolean sawTitles;

    FileValueSearch(Grammar grammar, String fileName) {
        this.hasSeveralTables = !grammar.hasRecords() && grammar.rowFormats().size() > 1;
        this.watches = grammar.fileValues().stream()
                .map(value -> new TitleWatch(value, fileName, grammar.whereabouts()))
                .toList();
        this.sawTitles = !watches.isEmpty();
    }

    void startSheet(Sheet sheet) {
        watches.forEach(watch -> watch.startSheet(sheet));
        rowsShown = 0;
    }

    void seeSkipped(Batch batch, int row) {
        // A spreadsheet does not show the sep= line.
        rowsShown += batch.raw().kind(row) == RowKind.SEPARATOR_LINE ? 0 : 1;
        SkipReason reason = requireNonNull(batch.skipReason(row));
        // The title of another table is no later value of the first one's.
        boolean isHeader = reason == SkipReason.REPEATED_HEADER
                || (reason == SkipReason.HEADER && !(sawHeader && hasSeveralTables));
        sawHeader |= isHeader;
        for (TitleWatch watch : watches) {
            sawTitles = true;
            watch.seeSkipped(batch.raw(), row, settled.isEmpty() ? rowsShown : 0, reason == SkipReason.HEADER);
            if (isHeader) {
                watch.seeHeader(batch, row);
            }
        }
    }

    void endBatch(Batch batch) {
        watches.forEach(watch -> watch.endBatch(batch));
    }

    /** Requires that the values have been found, and that no title so far has stated others. */
    void beforeData() {
        if (sawTitles) {
            settled = watches.stream().map(TitleWatch::settle).toList();
            sawTitles = false;
        }
    }

    void endFile() {
        if (settled.isEmpty()) {
            beforeData();
        }
    }

    /** The text of each value, or none before the first data row. */
    List<FileValue.Found> found() {
        return settled;
    }
}
