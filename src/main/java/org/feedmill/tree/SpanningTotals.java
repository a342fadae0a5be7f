package org.feedmill.tree;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.feedmill.config.Limits;

/** Puts together, in the commit step, the totals of the records that span batches. */
public final class SpanningTotals {
    private final Limits limits;
    private final Map<Kind, Totals> open = new HashMap<>();
    private final Consumer<Totals> whenWhole;

    public SpanningTotals(Limits limits, Consumer<Totals> whenWhole) {
        this.limits = limits;
        this.whenWhole = whenWhole;
    }

    /** Adds the parts of the next batch. */
    public void add(List<Totals> parts) {
        for (Totals part : parts) {
            Totals totals = part.continues() ? requireNonNull(open.remove(part.kind())) : part;
            if (part.continues()) {
                totals.absorb(part);
            }
            totals.requireWithin(limits);
            if (totals.isWhole()) {
                whenWhole.accept(totals);
            } else {
                open.put(part.kind(), totals);
            }
        }
    }

    /** Those that a refusal left open. */
    public Collection<Totals> open() {
        return open.values();
    }
}
