package org.feedmill.parse;

import java.util.List;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.analyze.Clues;
import org.feedmill.config.Refusal;
import org.feedmill.tokenize.RawBatch;
import org.jspecify.annotations.Nullable;

/** Follows a file row by row on the framing thread, and tells what each row is. */
abstract class Finder {
    private static final byte DOS_END_MARK = 0x1A;

    private final RowFormat file;
    private boolean sawContent;

    Finder(Grammar grammar) {
        this.file = grammar.formats().get(0);
    }

    /** Why the row is skipped, or null if it is data. */
    abstract @Nullable SkipReason skipReason(RawBatch raw, int row);

    /** Adds the next row of the batch, which is data, with its layout. */
    abstract void addData(Batch batch, int row);

    /** The last data row of a table has turned out to be its totals. */
    abstract void takeBackIndex();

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

    void endBlock() {}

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
            case COMMENT -> SkipReason.COMMENT;
            case SEPARATOR_LINE, TABLE_SEPARATOR -> SkipReason.SEPARATOR_LINE;
            case OPEN_QUOTE, LOST_SEPARATOR -> null;
        };
        sawContent |= reason == null;
        return reason;
    }

    private static boolean isDosEndMark(RawBatch raw, int row) {
        return raw.rowEnd(row) - raw.rowStart(row) == 1 && raw.text()[raw.rowStart(row)] == DOS_END_MARK;
    }
}
