package org.feedmill.engine;

import java.util.HashMap;
import java.util.Map;
import org.feedmill.parse.ColumnSums;
import org.feedmill.parse.Grammar;
import org.feedmill.parse.TotalsRow;
import org.feedmill.tree.Kind;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** The column sums of one batch, cut at each row that may be a totals row. {@link TableSums} joins them, and judges those rows. */
final class BatchSums {
    /**
     * What a row states as totals, and the sums of the batch's rows between it and the one before.
     *
     * @param own what the row adds if it is data; null if it is known not to be
     */
    record Totalled(
            TotalsRow stated, ColumnSums above, @Nullable ColumnSums own) {}

    private final Grammar grammar;
    private final ColumnSums running;
    private final Runnable[][] adders;
    private final Map<Integer, Totalled> byRow = new HashMap<>();

    BatchSums(Grammar grammar, Value[] slots) {
        this.grammar = grammar;
        this.running = new ColumnSums(grammar);
        this.adders = grammar.tree().kinds().stream()
                .map(kind -> running.adders(kind, slots))
                .toArray(Runnable[][]::new);
    }

    void clear() {
        running.clear();
        byRow.clear();
    }

    /** Adds the record that stands in the slots. */
    void add(Kind kind) {
        for (Runnable adder : adders[kind.id()]) {
            adder.run();
        }
    }

    /** Gives the sums since the last cut, and starts again from zero. */
    ColumnSums cut() {
        ColumnSums taken = new ColumnSums(grammar);
        taken.add(running);
        running.clear();
        return taken;
    }

    void note(int row, Totalled totalled) {
        byRow.put(row, totalled);
    }

    /** Null unless the row has totals. */
    @Nullable
    Totalled at(int row) {
        return byRow.get(row);
    }

    /** The sums below the last totals row, rejected rows included. */
    ColumnSums rest() {
        return running;
    }
}
