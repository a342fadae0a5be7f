package org.feedmill.parse;

import java.util.BitSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.feedmill.tokenize.RawBatch;

/** Lets through the rows under a header that may be another header. Nearly every data row is stopped at once. */
final class HeaderSieve {
    private static final int BUCKETS = 1 << 12;

    private final int[] positions;
    private final Set<String> keys;
    private final BitSet initials = new BitSet();
    private final boolean anyStartsWithDigit;

    /** Looks for headings with these keys at these positions. */
    HeaderSieve(BitSet columnPositions, Set<String> keys, RawBatch batch, int headerRow) {
        this.positions = columnPositions.stream()
                .filter(position -> position < batch.cellCount(headerRow)
                        && !Headings.key(batch, batch.firstCell(headerRow) + position)
                                .isEmpty())
                .toArray();
        // An empty cell is no sign of a header, or every sparse row would pass.
        this.keys = keys.stream().filter(key -> !key.isEmpty()).collect(Collectors.toSet());
        this.keys.forEach(key -> initials.set(key.codePointAt(0) % BUCKETS));
        for (int position : positions) {
            initials.set(Headings.initial(batch, batch.firstCell(headerRow) + position) % BUCKETS);
        }
        this.anyStartsWithDigit = !initials.get('0', '9' + 1).isEmpty();
    }

    /** Whether over half of the cells where the columns stand are headings. */
    boolean passes(RawBatch batch, int row) {
        int first = batch.firstCell(row);
        int cells = batch.cellCount(row);
        int missesLeft = (positions.length - 1) / 2;
        for (int position : positions) {
            int initial = position < cells ? Headings.initial(batch, first + position) : 0;
            if (!initials.get(initial % BUCKETS)
                    && (--missesLeft < 0 || (initial >= '0' && initial <= '9' && !anyStartsWithDigit))) {
                return false;
            }
        }
        missesLeft = (positions.length - 1) / 2;
        for (int position : positions) {
            if ((position >= cells || !keys.contains(Headings.key(batch, first + position))) && --missesLeft < 0) {
                return false;
            }
        }
        return positions.length > 0;
    }
}
