package org.feedmill.parse;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.feedmill.ErrorCode;
import org.feedmill.Report;
import org.feedmill.Stage;
import org.feedmill.config.Refusal;
import org.feedmill.tokenize.Preamble;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RowKind;
import org.jspecify.annotations.Nullable;

/** Follows a file row by row, and tells titles, headers and other skipped rows from the table's data. */
final class TableFinder {
    private static final int HEADER_SEARCH_ROWS = 1000;
    private static final int MOST_IGNORED_COLUMNS = 1000;

    private final Table table;
    private final HeaderMatch.Matcher matcher;
    private final Set<String> ignoredColumns = new LinkedHashSet<>();
    private final List<Report.Example> ignoredBlocks = new ArrayList<>();
    private boolean sawContent;
    private boolean foundTable;
    private @Nullable HeaderMatch nearestInFile;

    // The block being read.
    private @Nullable Layout layout;
    private @Nullable WidthVote vote;
    private Preamble preamble = new Preamble();
    private int rowsSearched;
    private @Nullable HeaderMatch nearestInBlock;
    private Report.@Nullable Example firstRow;

    TableFinder(Table table) {
        this.table = table;
        this.matcher = new HeaderMatch.Matcher(table);
        startBlock();
    }

    private void startBlock() {
        layout = table.hasHeader() ? null : new Layout(table);
        preamble = new Preamble();
        rowsSearched = 0;
        nearestInBlock = null;
        firstRow = null;
    }

    /** Gives each row of the batch its layout or its reason to be skipped. */
    void classify(Batch batch) {
        RawBatch raw = batch.raw();
        for (int row = 0; row < raw.rows(); row++) {
            Layout current = layout;
            SkipReason reason = current == null ? searchHeader(raw, row) : underHeader(current, raw, row);
            if (reason == null) {
                batch.addData(requireNonNull(current));
            } else {
                batch.addSkipped(reason);
            }
            if (vote != null && vote.count(raw, row, reason == null)) {
                closeVote();
            }
        }
    }

    /** Why the row is skipped wherever it stands, if it is. */
    private @Nullable SkipReason noContent(RawBatch raw, int row) {
        SkipReason reason = switch (raw.kind(row)) {
            case CELLS -> table.isEmptyFrom(raw, row, 0) ? SkipReason.BLANK : null;
            case COMMENT -> SkipReason.COMMENT;
            case SEPARATOR_LINE, TABLE_SEPARATOR -> SkipReason.SEPARATOR_LINE;
            case OPEN_QUOTE, LOST_SEPARATOR -> null;
        };
        sawContent |= reason == null;
        return reason;
    }

    private @Nullable SkipReason underHeader(Layout current, RawBatch raw, int row) {
        SkipReason reason = noContent(raw, row);
        if (reason != null) {
            if (raw.kind(row) == RowKind.SEPARATOR_LINE) {
                current.preamble().addTitle(raw, row);
            }
            return reason;
        }
        if (table.hasHeader() && current.mayBeRepeatedBy(raw, row) && repeatsHeader(current, raw, row)) {
            return SkipReason.REPEATED_HEADER;
        }
        return table.matchesSkipPattern(raw, row) ? SkipReason.SKIP_PATTERN : null;
    }

    private boolean repeatsHeader(Layout current, RawBatch raw, int row) {
        HeaderMatch match = matcher.match(raw, row);
        // One cell that reads like its heading does not make a row of other values a header.
        if (!match.holdsEveryColumn() || (match.headingsFound() < 2 && !current.hasHeadingsOf(raw, row))) {
            return false;
        }
        if (!current.isSameAs(match)) {
            preamble = new Preamble();
            takeHeader(match, raw, row);
        }
        return true;
    }

    private SkipReason searchHeader(RawBatch raw, int row) {
        SkipReason reason = noContent(raw, row);
        if (rowsSearched < HEADER_SEARCH_ROWS) {
            if (reason == null && isHeader(raw, row)) {
                return SkipReason.HEADER;
            }
            preamble.addTitle(raw, row);
            if (++rowsSearched == HEADER_SEARCH_ROWS) {
                refuseNearMiss();
            }
        }
        if (reason == null && firstRow == null) {
            firstRow = new Report.Example(raw.line(row), raw.excerpt(row));
        }
        return reason != null ? reason : SkipReason.OUTSIDE_TABLE;
    }

    private boolean isHeader(RawBatch raw, int row) {
        if (raw.kind(row) != RowKind.CELLS) {
            return false;
        }
        HeaderMatch match = matcher.match(raw, row);
        if (match.holdsEveryColumn() && (match.headingsFound() > 0 || !table.matchesSkipPattern(raw, row))) {
            takeHeader(match, raw, row);
            return true;
        }
        nearestInBlock = nearer(nearestInBlock, match);
        nearestInFile = nearer(nearestInFile, match);
        return false;
    }

    private static HeaderMatch nearer(@Nullable HeaderMatch earlier, HeaderMatch later) {
        return earlier != null && earlier.nearness() >= later.nearness() ? earlier : later;
    }

    private void takeHeader(HeaderMatch match, RawBatch raw, int row) {
        match.requireUnambiguous();
        closeVote();
        preamble.addHeader(raw, row);
        Layout found = new Layout(table, match, raw, row, preamble);
        layout = found;
        vote = new WidthVote(found);
        foundTable = true;
        for (String heading : match.unknownHeadings()) {
            if (ignoredColumns.size() < MOST_IGNORED_COLUMNS) {
                ignoredColumns.add(heading);
            }
        }
    }

    /** A block with most of the headings is surely meant as the table, and must not be dropped. */
    private void refuseNearMiss() {
        if (nearestInBlock != null && nearestInBlock.holdsMostHeadings()) {
            throw nearestInBlock.missingColumns();
        }
    }

    /** The vote that the latest rows still wait for. */
    @Nullable
    WidthVote openVote() {
        return vote;
    }

    void closeVote() {
        if (vote != null) {
            vote.close();
            vote = null;
        }
    }

    void endBlock() {
        closeVote();
        if (layout == null) {
            refuseNearMiss();
            if (firstRow != null && ignoredBlocks.size() < SkipTally.EXAMPLES) {
                ignoredBlocks.add(firstRow);
            }
        }
        startBlock();
    }

    void endFile() {
        if (!sawContent) {
            throw new Refusal(0, Stage.PARSE, ErrorCode.EMPTY_FILE, "The file has no rows. Have it sent again.");
        }
        if (table.hasHeader() && !foundTable) {
            throw nearestInFile != null
                    ? nearestInFile.missingColumns()
                    : new Refusal(
                            0,
                            Stage.PARSE,
                            ErrorCode.MISSING_COLUMN,
                            "No header stands in the first " + HEADER_SEARCH_ROWS
                                    + " rows. Check the header's quotes, and what stands above it.");
        }
    }

    Report.Ignored ignored() {
        return new Report.Ignored(List.copyOf(ignoredColumns), List.copyOf(ignoredBlocks));
    }
}
