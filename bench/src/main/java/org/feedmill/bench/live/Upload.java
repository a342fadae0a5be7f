package org.feedmill.bench.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.BitSet;

/** A file for the template in {@code workloads/numbered}. Its number tells it from every other file of its feed. */
public record Upload(int number, int rows, BitSet badRows) {
    /** The name of the folder in {@code workloads/}. */
    public static final String WORKLOAD = "numbered";

    /** What a row must hold, so that a reader can check it from its numbers alone. */
    public static BigDecimal amountAt(int upload, int position) {
        return BigDecimal.valueOf((upload * 7919L + position * 31L) % 1_000_000, 2);
    }

    public BitSet goodRows() {
        BitSet good = new BitSet(rows);
        good.set(0, rows);
        good.andNot(badRows);
        return good;
    }

    public byte[] content() {
        StringBuilder csv = new StringBuilder("upload,position,amount\n");
        for (int position = 0; position < rows; position++) {
            csv.append(number).append(',').append(position).append(',');
            csv.append(badRows.get(position) ? "unknown" : amountAt(number, position))
                    .append('\n');
        }
        return csv.toString().getBytes(UTF_8);
    }
}
