package org.feedmill.parse;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.config.Refusal;
import org.feedmill.tokenize.RawBatch;
import org.jspecify.annotations.Nullable;

/** A table beside which another has started. A row belongs to one table, so this one must have no more of them. */
record Neighbour(HeaderMatch earlier, HeaderMatch later) {

    /** Null unless the later header stands clear of the earlier, past a column that neither has a heading for. */
    static @Nullable Neighbour of(HeaderMatch earlier, HeaderMatch later) {
        BitSet first = earlier.taken();
        BitSet second = later.taken();
        int gapStart = Math.min(first.length(), second.length());
        int gapEnd = Math.max(first.nextSetBit(0), second.nextSetBit(0));
        return IntStream.range(gapStart, gapEnd)
                        .anyMatch(at -> earlier.heading(at).isEmpty()
                                && later.heading(at).isEmpty())
                ? new Neighbour(earlier, later)
                : null;
    }

    /** One cell may be a label of the later table's. */
    void requireEnded(RawBatch raw, int row) {
        BitSet columns = earlier.taken();
        if (columns.stream().filter(at -> RowFormat.isFilled(raw, row, at)).count()
                >= Math.min(2, columns.cardinality())) {
            throw new Refusal(
                    raw.line(row),
                    Stage.PARSE,
                    ErrorCode.AMBIGUOUS_COLUMN,
                    "Line " + raw.line(row) + " has cells of '"
                            + earlier.table().kind().name() + "' beside those of '"
                            + later.table().kind().name() + "', which starts on line " + later.line()
                            + ", and a row belongs to one table. Put one under the other, or on a sheet of its own.");
        }
    }
}
