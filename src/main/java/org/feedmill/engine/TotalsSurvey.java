package org.feedmill.engine;

import org.feedmill.config.Limits;
import org.feedmill.config.Refusal;
import org.feedmill.tree.KnownTotals;
import org.feedmill.tree.SpanningTotals;
import org.jspecify.annotations.Nullable;

/** Gathers, in the commit step, the totals that rules read and that span batches, in case the next pass needs them. */
final class TotalsSurvey {
    private final KnownTotals known;
    private final SpanningTotals spanning;
    private boolean wasLacking;
    private boolean passedALimit;

    TotalsSurvey(Limits limits) {
        this.known = new KnownTotals(limits);
        this.spanning = new SpanningTotals(limits, known::add);
    }

    /** Takes in what a worker saw ahead, and says whether the pass is now good for nothing else. */
    boolean add(Lookahead lookahead) {
        if (lookahead.lacksTotals()) {
            wasLacking = true;
            try {
                spanning.add(lookahead.parts());
            } catch (Refusal limit) {
                passedALimit = true;
                throw limit;
            }
        }
        return wasLacking;
    }

    /** Null if they were not needed, or are too large to be had. A refusal leaves some as they were when it came. */
    @Nullable
    KnownTotals lackedTotals() {
        if (!wasLacking || passedALimit) {
            return null;
        }
        spanning.open().forEach(known::addUnfinished);
        return known;
    }
}
