package org.feedmill.parse;

import java.util.List;
import org.feedmill.config.BoundedPattern;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tree.Kind;
import org.feedmill.value.Utf8;

/**
 * How the rows of one table, or of one kind of record, are told apart and read.
 *
 * @param skipPatterns those of its own, beside the ones around it
 */
record RowFormat(
        Kind kind,
        List<Part> parts,
        Signature signature,
        PlaceReader placing,
        Whereabouts whereabouts,
        boolean trims,
        boolean padsShortRows,
        List<BoundedPattern> skipPatterns) {

    /** Whether its columns are found by their headings. */
    boolean hasHeadings() {
        return placing == PlaceReader.HEADINGS;
    }

    boolean isFixedWidth() {
        return placing == PlaceReader.FIXED_WIDTH;
    }

    List<Place> places() {
        return parts.stream().map(Part::place).toList();
    }

    /** Whether the number of cells in a row with no header depends on what they hold. */
    boolean varies() {
        return parts.stream().anyMatch(part -> part.span() == Part.VARIES);
    }

    /** How many cells a row has if there is no header to say so. A part that varies counts as one. */
    int width() {
        int width = 0;
        for (Part part : parts) {
            int position =
                    part.place().position() == Place.NEXT ? width : part.place().position();
            width = Math.max(width, position < 0 ? 0 : position + (part.span() == Part.VARIES ? 1 : part.span()));
        }
        return width;
    }

    /** Whether every cell of the row from this position on is empty. */
    boolean isEmptyFrom(RawBatch batch, int row, int position) {
        int last = batch.firstCell(row) + batch.cellCount(row);
        for (int cell = batch.firstCell(row) + position; cell < last; cell++) {
            int start = batch.cellStart(cell);
            int end = batch.cellEnd(cell);
            if ((trims ? Utf8.trimStart(batch.text(), start, end) : start) < end) {
                return false;
            }
        }
        return true;
    }

    /** How many of the row's cells are not empty, up to the most that matter. Merged ones count once. */
    int filledCells(RawBatch batch, int row, int most) {
        int filled = 0;
        for (int position = 0; position < batch.cellCount(row) && filled < most; position++) {
            filled += isFilled(batch, row, position) ? 1 : 0;
        }
        return filled;
    }

    static boolean isFilled(RawBatch batch, int row, int position) {
        int cell = batch.firstCell(row) + position;
        return position < batch.cellCount(row)
                && !batch.isEcho(cell)
                && Utf8.trimStart(batch.text(), batch.cellStart(cell), batch.cellEnd(cell)) < batch.cellEnd(cell);
    }

    boolean matchesSkipPattern(RawBatch batch, int row) {
        if (skipPatterns.isEmpty()) {
            return false;
        }
        String rawLine = batch.rawLine(row);
        // Fixed-width lines come with and without their trailing spaces.
        String bare = isFixedWidth() ? rawLine.stripTrailing() : rawLine;
        for (BoundedPattern pattern : skipPatterns) {
            if (pattern.find(rawLine, batch.line(row)) != null
                    || (bare.length() < rawLine.length() && pattern.find(bare, batch.line(row)) != null)) {
                return true;
            }
        }
        return false;
    }
}
