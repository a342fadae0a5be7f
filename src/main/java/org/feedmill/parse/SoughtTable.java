package org.feedmill.parse;

import java.util.stream.Collectors;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.config.Refusal;
import org.feedmill.tokenize.RawBatch;
import org.jspecify.annotations.Nullable;

/** One of a template's tables, and how far the search for it has come in a file. */
final class SoughtTable {
    final RowFormat format;
    final HeaderMatcher matcher;
    boolean isFound;

    /** Its rows so far. */
    long index;

    private @Nullable HeaderMatch nearestInFile;
    private @Nullable HeaderMatch nearestInBlock;
    private long damagedHeaderLine;

    SoughtTable(RowFormat format) {
        this.format = format;
        this.matcher = new HeaderMatcher(format);
    }

    String name() {
        return format.kind().name();
    }

    boolean mayHaveOneHeading() {
        return format.places().stream()
                        .filter(place -> !place.optional()
                                && !place.follows()
                                && !place.headings().isEmpty())
                        .count()
                < 2;
    }

    /** Takes note of a row above any table that is not the header. */
    void noteMiss(HeaderMatch match) {
        nearestInBlock = nearer(nearestInBlock, match);
        nearestInFile = nearer(nearestInFile, match);
    }

    private static HeaderMatch nearer(@Nullable HeaderMatch earlier, HeaderMatch later) {
        return earlier != null && earlier.nearness() >= later.nearness() ? earlier : later;
    }

    /** Takes note of a row above any table that could not be cut into cells. */
    void noteDamaged(RawBatch raw, int row) {
        if (damagedHeaderLine == 0 && matcher.resemblesHeader(raw, row) && !format.matchesSkipPattern(raw, row)) {
            damagedHeaderLine = raw.line(row);
        }
    }

    /** Rows under most of the headings are surely meant as the table, and must not be dropped. */
    void refuseNearMiss(int fewestHeadings) {
        if (nearestInBlock != null
                && nearestInBlock.holdsMostHeadings()
                && nearestInBlock.headingsFound() >= fewestHeadings) {
            throw new HeaderFaults(nearestInBlock).missingColumns();
        }
        if (damagedHeaderLine > 0) {
            throw new Refusal(
                    damagedHeaderLine,
                    Stage.TOKENIZE,
                    ErrorCode.MISSING_COLUMN,
                    "Line " + damagedHeaderLine
                            + " looks like the header, but a stray quote keeps it from being read. Correct its"
                            + " quotes, or set tokenizer.cellSeparator or tokenizer.quote.");
        }
    }

    void forgetBlock() {
        nearestInBlock = null;
        damagedHeaderLine = 0;
    }

    /** The refusal of a file that lacks it. */
    Refusal missing(boolean isOnlyTable) {
        if (nearestInFile != null && (isOnlyTable || nearestInFile.headingsFound() > 0)) {
            return new HeaderFaults(nearestInFile).missingColumns();
        }
        String message;
        if (!format.hasHeadings()) {
            message = "The file has no block of rows for the table '" + name()
                    + "'. Check tokenizer.tableSeparator, or make the table optional.";
        } else if (isOnlyTable) {
            message = "No header stands in the first " + Headings.MOST_ROWS_SEARCHED
                    + " rows. Check the header's quotes, and what stands above it.";
        } else {
            message = "No row holds the headings of the table '" + name() + "': "
                    + format.places().stream()
                            .filter(place -> !place.optional())
                            .limit(HeaderFaults.MOST_NAMED)
                            .map(Place::describe)
                            .collect(Collectors.joining(", "))
                    + ". Correct them or tokenizer.cellSeparator, or make the table optional.";
        }
        return new Refusal(0, Stage.PARSE, ErrorCode.MISSING_COLUMN, message);
    }
}
