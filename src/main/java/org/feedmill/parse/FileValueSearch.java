package org.feedmill.parse;

import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.feedmill.tokenize.RowKind;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the file's values in the lines above its data, and sees that no later part of the file states others: in a
 * skipped line or, where files were joined, just as far above a repeated header as the value stood above the first.
 */
final class FileValueSearch {
    private static final int FURTHEST_TITLE = 100;

    /** The search for one value. */
    private static final class Sought {
        final FileValue value;

        /** The first find since the last data row, and the ordinal of its row. */
        FileValue.@Nullable Found find;

        long ordinal;

        /** The rows from its title down to the first header, or 0. */
        int aboveHeader;

        /** What the last rows of earlier batches hold, by their ordinals. */
        final NavigableMap<Long, FileValue.Found> recent = new TreeMap<>();

        Sought(FileValue value, String fileName) {
            this.value = value;
            this.find = value.findInName(fileName);
        }
    }

    private final List<Sought> all;
    private List<FileValue.Found> settled = List.of();
    private long rowsShown;
    private boolean sawTitles;

    FileValueSearch(List<FileValue> values, String fileName) {
        this.all = values.stream().map(value -> new Sought(value, fileName)).toList();
        this.sawTitles = !all.isEmpty();
    }

    void seeSkipped(Batch batch, int row, SkipReason reason) {
        // A spreadsheet does not show the sep= line.
        rowsShown += batch.raw().kind(row) == RowKind.SEPARATOR_LINE ? 0 : 1;
        for (Sought sought : all) {
            sawTitles = true;
            if (sought.find == null) {
                sought.find = sought.value.findIn(batch.raw(), row, settled.isEmpty() ? rowsShown : 0);
                sought.ordinal = batch.ordinal(row);
            }
            if (reason == SkipReason.HEADER && settled.isEmpty() && sought.find != null && sought.find.line() > 0) {
                long distance = batch.ordinal(row) - sought.ordinal;
                sought.aboveHeader = distance <= FURTHEST_TITLE ? (int) distance : 0;
            }
            if (reason == SkipReason.REPEATED_HEADER && sought.find == null && sought.aboveHeader > 0) {
                int title = row - sought.aboveHeader;
                sought.find = title >= 0
                        ? sought.value.findIn(batch.raw(), title, 0)
                        : sought.recent.get(batch.ordinal(title));
            }
        }
    }

    /** Keeps what a header early in the next batch may look back at. */
    void endBatch(Batch batch) {
        for (Sought sought : all) {
            sought.recent
                    .headMap(batch.ordinal(batch.rows() - sought.aboveHeader))
                    .clear();
            for (int row = Math.max(0, batch.rows() - sought.aboveHeader); row < batch.rows(); row++) {
                FileValue.Found find = sought.value.findIn(batch.raw(), row, 0);
                if (find != null) {
                    sought.recent.put(batch.ordinal(row), find);
                }
            }
        }
    }

    /** Requires that the values have been found, and that the titles since the last data state no others. */
    void beforeData() {
        if (!sawTitles) {
            return;
        }
        if (settled.isEmpty()) {
            settled = all.stream().map(FileValueSearch::required).toList();
        }
        for (int i = 0; i < all.size(); i++) {
            FileValue.Found find = all.get(i).find;
            if (find != null
                    && !find.text().strip().equals(settled.get(i).text().strip())) {
                throw all.get(i).value.differs(settled.get(i), find);
            }
            all.get(i).find = null;
        }
        sawTitles = false;
    }

    private static FileValue.Found required(Sought sought) {
        if (sought.find == null && !sought.value.mayLack()) {
            throw sought.value.notFound();
        }
        return Objects.requireNonNullElse(sought.find, FileValue.Found.NOTHING);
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
