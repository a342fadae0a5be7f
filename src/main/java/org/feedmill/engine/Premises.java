package org.feedmill.engine;

import java.util.List;
import org.feedmill.analyze.Reading;
import org.feedmill.config.Refusal;
import org.feedmill.tree.KnownTotals;
import org.jspecify.annotations.Nullable;

/**
 * What a pass takes over from the one before.
 *
 * @param readings the conventions to assume; none if the first batch is to suggest them
 * @param areOfWholeFile whether a pass that read every row has favoured those readings
 * @param totals those that rules read and that no one batch holds; null if they have not been gathered
 * @param sha256 the hash of the bytes that the totals come from
 * @param endOfTotals the refusal that ended their gathering early, if one did
 */
record Premises(
        List<Reading> readings,
        boolean areOfWholeFile,
        @Nullable KnownTotals totals,
        String sha256,
        @Nullable Refusal endOfTotals) {
    static final Premises NONE = new Premises(List.of(), false, null, "", null);

    /** Whether the totals were those of the very file that has now been read. */
    boolean holdFor(Findings findings) {
        return totals == null
                || findings.sha256().isEmpty()
                || findings.sha256().equals(sha256);
    }
}
