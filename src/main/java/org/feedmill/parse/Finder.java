package org.feedmill.parse;

import java.util.ArrayList;
import java.util.List;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.analyze.Clues;
import org.feedmill.config.Names;
import org.feedmill.config.Refusal;
import org.feedmill.config.Sheet;
import org.feedmill.tokenize.RawBatch;
import org.jspecify.annotations.Nullable;

/** Follows a file row by row on the framing thread, and tells what each row is. */
abstract class Finder {
    private static final byte DOS_END_MARK = 0x1A;

    private final RowFormat file;
    private boolean sawContent;
    private final List<Sheet> sheets = new ArrayList<>();

    Finder(Grammar grammar) {
        this.file = grammar.file();
    }

    final RowFormat file() {
        return file;
    }

    /** Takes note of a sheet that the file has, whether or not it is read. */
    final void noteSheet(Sheet sheet) {
        if (sheet.name() != null) {
            sheets.add(sheet);
        }
    }

    /** Refuses a file that has sheets, but not the one that is named. */
    final void requireSheet(Whereabouts wanted) {
        String name = wanted.sheet();
        if (name != null && !sheets.isEmpty() && sheets.stream().noneMatch(wanted::names)) {
            throw new Refusal(
                    0,
                    Stage.PARSE,
                    ErrorCode.MISSING_COLUMN,
                    "The file has no sheet '" + name + "'"
                            + Names.nearest(
                                            name,
                                            sheets.stream()
                                                    .map(sheet -> String.valueOf(sheet.name()))
                                                    .toList())
                                    .map(nearest -> " (the nearest is '" + nearest + "')")
                                    .orElse("")
                            + ". Correct its name, or the template's 'sheet'.");
        }
    }

    abstract void startBlock(Sheet sheet, boolean isNewSheet);

    /** Whether the template has had a use for the sheet so far. */
    abstract boolean usedSheet();

    /** Why the row is skipped, or null if it is data. */
    abstract @Nullable SkipReason skipReason(RawBatch raw, int row);

    /** Adds the next row of the batch, which is data, with its layout. */
    abstract void addData(Batch batch, int row);

    /** A row at the end of this layout's table has turned out to be no data. */
    abstract void takeBackIndex(Layout layout);

    /** The records that the rows from here on stand in or can name. */
    List<Batch.Context> context() {
        return List.of();
    }

    /** The vote that the latest rows still wait for. */
    @Nullable
    WidthVote openVote() {
        return null;
    }

    void closeVote() {}

    void endBlock(Sheet sheet) {}

    /** What the cells that were read to tell rows apart have shown, for each column or for none. */
    List<Clues> clues() {
        return List.of();
    }

    /** Refuses a file that lacks something. */
    void endFile() {
        if (!sawContent) {
            throw new Refusal(0, Stage.PARSE, ErrorCode.EMPTY_FILE, "The file has no rows. Have it sent again.");
        }
    }

    /** Why the row is skipped wherever it stands, if it is. */
    final @Nullable SkipReason noContent(RawBatch raw, int row) {
        SkipReason reason = switch (raw.kind(row)) {
            case CELLS -> file.isEmptyFrom(raw, row, 0) || isDosEndMark(raw, row) ? SkipReason.BLANK : null;
            case FILTERED -> SkipReason.FILTERED;
            case COMMENT -> SkipReason.COMMENT;
            case SEPARATOR_LINE, TABLE_SEPARATOR -> SkipReason.SEPARATOR_LINE;
            case OPEN_QUOTE, LOST_SEPARATOR -> null;
        };
        sawContent |= reason == null || reason == SkipReason.FILTERED;
        return reason;
    }

    private static boolean isDosEndMark(RawBatch raw, int row) {
        return raw.rowEnd(row) - raw.rowStart(row) == 1 && raw.text()[raw.rowStart(row)] == DOS_END_MARK;
    }
}
