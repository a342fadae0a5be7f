package org.feedmill.bench.live;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compares the rows that a target has with the good rows that were sent. */
public final class RowTally {
    /** A row is {@code wrong} if it has another value, was bad, or was never sent. */
    public record Counts(long expected, long lost, long doubled, long wrong) {
        public List<String> faults() {
            return lost + doubled + wrong == 0
                    ? List.of()
                    : List.of("of %d rows, %d are lost, %d doubled and %d wrong"
                            .formatted(expected, lost, doubled, wrong));
        }
    }

    private record Rows(BitSet good, BitSet seen) {}

    private final Map<Integer, Rows> uploads = new HashMap<>();
    private long doubled;
    private long wrong;

    public void expect(int upload, BitSet goodRows) {
        uploads.put(upload, new Rows(goodRows, new BitSet()));
    }

    public void saw(DeliveredRow row) {
        if (row.isIntact()) {
            saw(row.upload(), row.position());
        } else {
            wrong++;
        }
    }

    public void saw(int upload, int position) {
        Rows rows = uploads.get(upload);
        if (rows == null || position < 0 || !rows.good().get(position)) {
            wrong++;
        } else if (rows.seen().get(position)) {
            doubled++;
        } else {
            rows.seen().set(position);
        }
    }

    public Counts counts() {
        long expected = uploads.values().stream()
                .mapToLong(rows -> rows.good().cardinality())
                .sum();
        long seen = uploads.values().stream()
                .mapToLong(rows -> rows.seen().cardinality())
                .sum();
        return new Counts(expected, expected - seen, doubled, wrong);
    }
}
