package org.feedmill.parse;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.config.Refusal;
import org.feedmill.tokenize.RawBatch;
import org.jspecify.annotations.Nullable;

/** A table beside which another has started. A row belongs to one table, so this one must have no more of them. */
record Neighbour(HeaderMatch earlier, BitSet earlierColumns, HeaderMatch later) {

    /** Null if the later table stands under the earlier. It may have unknown columns there, but then follows a blank row. */
    static @Nullable Neighbour of(HeaderMatch earlier, HeaderMatch later, boolean blankBetween) {
        BitSet columns = earlier.taken();
        boolean isClear = later.taken().stream()
                .allMatch(at -> earlier.heading(at).isEmpty()
                        && !columns.get(at)
                        && (at < earlier.width() || earlier.sheet().isGrid()));
        boolean headsEarlierColumns =
                columns.stream().anyMatch(at -> !later.heading(at).isEmpty());
        return isClear && !(blankBetween && headsEarlierColumns && !leavesAGap(columns, later))
                ? new Neighbour(earlier, columns, later)
                : null;
    }

    private static boolean leavesAGap(BitSet first, HeaderMatch later) {
        BitSet second = later.taken();
        return IntStream.range(
                        Math.min(first.length(), second.length()), Math.max(first.nextSetBit(0), second.nextSetBit(0)))
                .anyMatch(at -> later.heading(at).isEmpty());
    }

    /** The later table's totals may have their label anywhere. */
    void requireEnded(RawBatch raw, int row) {
        if (earlierColumns.stream().anyMatch(at -> RowFormat.isFilled(raw, row, at))
                && TotalsLabel.in(raw, row) == TotalsLabel.NONE) {
            throw new Refusal(
                    raw.line(row),
                    Stage.PARSE,
                    ErrorCode.AMBIGUOUS_COLUMN,
                    "Line " + raw.line(row) + " has cells in the columns of '"
                            + earlier.table().kind().name() + "' beside those of '"
                            + later.table().kind().name() + "', which starts on line " + later.line()
                            + ", and a row belongs to one table. Put one under the other, or on a sheet of its own; if those cells are its own, declare their columns.");
        }
    }
}
