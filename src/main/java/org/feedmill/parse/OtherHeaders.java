package org.feedmill.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.value.Utf8;

/** Lets through the rows of one table that may be the header of another, whose headings could stand at any position. */
final class OtherHeaders {
    private static final int PREFIX = 3;
    private static final int BUCKETS = 1 << 14;
    private static final int UNKNOWN = -1;

    private final Set<String> keys = new HashSet<>();
    private final BitSet prefixes = new BitSet();
    private final int fewestHeadings;

    OtherHeaders(List<SoughtTable> others) {
        others.forEach(table -> keys.addAll(table.matcher.keys()));
        keys.remove("");
        for (String key : keys) {
            byte[] text = key.getBytes(UTF_8);
            prefixes.set(Math.max(0, prefix(text, 0, text.length)));
        }
        this.fewestHeadings = others.stream().anyMatch(SoughtTable::mayHaveOneHeading) ? 1 : 2;
    }

    boolean passes(RawBatch batch, int row) {
        int found = 0;
        for (int cell = batch.firstCell(row);
                !keys.isEmpty() && cell < batch.firstCell(row) + batch.cellCount(row);
                cell++) {
            int prefix = prefix(batch.text(), batch.cellStart(cell), batch.cellEnd(cell));
            if ((prefix == UNKNOWN || prefixes.get(prefix))
                    && keys.contains(Headings.key(batch, cell))
                    && ++found == fewestHeadings) {
                return true;
            }
        }
        return false;
    }

    /** A hash of the first characters that count. It spares most cells a string, but cannot tell what others than ASCII become. */
    private static int prefix(byte[] text, int start, int end) {
        int hash = 0;
        int counted = 0;
        for (int at = start; at < end; at++) {
            if (text[at] < 0) {
                return UNKNOWN;
            }
            if (counted == PREFIX) {
                break;
            }
            if (Headings.counts(text[at])) {
                hash = 31 * hash + Utf8.fold(text[at]);
                counted++;
            }
        }
        return hash % BUCKETS;
    }
}
