package org.feedmill.parse;

import java.util.HashMap;
import java.util.Map;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RowKind;

/**
 * One more separator at the end of a row may have shifted its values, so it passes only if most of the first rows have
 * it too. This counts those rows.
 */
final class WidthVote {
    private static final int VOTERS = 100;
    /** The voters wait in memory, so the vote ends early among huge rows. */
    private static final int MOST_BYTES = 2 << 20;

    private final Layout layout;
    private final Map<Integer, Integer> votes = new HashMap<>();
    private int voters;
    private long bytes;

    WidthVote(Layout layout) {
        this.layout = layout;
    }

    /** Takes note of any row under the header, and says whether the vote is complete. */
    boolean count(RawBatch batch, int row, boolean isData) {
        if (isData) {
            voters++;
            if (batch.kind(row) == RowKind.CELLS && layout.differsOnlyByEmptyCells(batch, row)) {
                votes.merge(batch.cellCount(row), 1, Integer::sum);
            }
        }
        bytes += batch.nextRowStart(row) - batch.rowStart(row);
        return voters == VOTERS || bytes > MOST_BYTES;
    }

    void close() {
        votes.forEach((width, count) -> {
            if (2 * count > voters) {
                layout.setUsualWidth(width);
            }
        });
    }
}
