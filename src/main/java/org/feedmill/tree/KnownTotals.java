package org.feedmill.tree;

import java.util.HashMap;
import java.util.Map;
import org.feedmill.config.Limits;
import org.jspecify.annotations.Nullable;

/** The totals of the records that span batches, as one pass finds them for the rules of the next. */
public final class KnownTotals {
    private final Limits limits;
    private final Map<Long, Totals> byOrdinal = new HashMap<>();
    private long held;

    public KnownTotals(Limits limits) {
        this.limits = limits;
    }

    public void add(Totals totals) {
        byOrdinal.put(totals.ordinal(), totals);
        held += totals.held();
        // Which records span batches is chance, so a low limit holds for each of them and not for their sum.
        if (held > Math.max(limits.held(), Limits.DEFAULTS.held())) {
            throw limits.holdsTooMuch(0);
        }
    }

    /** Adds totals that a refusal has left open. */
    public void addUnfinished(Totals totals) {
        byOrdinal.put(totals.ordinal(), totals);
    }

    /** The whole of which a worker has gathered all or a part; null if that is not known. */
    public @Nullable Totals whole(Totals gathered) {
        return gathered.isWhole() ? gathered : byOrdinal.get(gathered.ordinal());
    }
}
