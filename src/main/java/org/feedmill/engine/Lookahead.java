package org.feedmill.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.feedmill.config.Refusal;
import org.feedmill.given.RecordSwap;
import org.feedmill.parse.Batch;
import org.feedmill.parse.Layout;
import org.feedmill.parse.RecordReader;
import org.feedmill.tree.Aggregates;
import org.feedmill.tree.Gatherer;
import org.feedmill.tree.Kind;
import org.feedmill.tree.KnownTotals;
import org.feedmill.tree.Totals;
import org.feedmill.tree.Tree;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** Goes through a batch once before its rules do, to gather the totals that they read of later records. */
final class Lookahead {

    private final RecordReader reader;
    private final Value[] slots;
    private final KnownTotals known;
    private final Gatherer gatherer;
    private final @Nullable RecordSwap swap;
    private final boolean[] isRead;
    private final int[] totalsSlots;

    /** In the order in which their records open. */
    private final List<Totals> opened = new ArrayList<>();

    private int shown;
    private int rowsDone;
    private @Nullable Refusal refusal;

    Lookahead(Tree tree, RecordReader reader, Value[] slots, KnownTotals known, @Nullable RecordSwap swap) {

        this.reader = reader;
        this.slots = slots;
        this.known = known;
        this.gatherer = new Gatherer(tree, Aggregates.Purpose.RULES, slots, _ -> {});
        this.swap = swap;
        if (swap != null) {
            gatherer.leaveOut(swap::isFiltered);
        }
        this.isRead = new boolean[tree.kinds().size()];
        tree.kinds().forEach(kind -> isRead[kind.id()] = tree.isReadFor(Aggregates.Purpose.RULES, kind));
        this.totalsSlots = tree.kinds().stream()
                .mapToInt(tree.aggregates(Aggregates.Purpose.RULES)::totalsSlot)
                .toArray();
    }

    void sweep(Batch batch) {
        opened.clear();
        shown = 0;
        rowsDone = 0;
        refusal = null;
        try {
            note(gatherer.startBatch(batch.startsFile()));
            reader.enter(batch, open -> note(gatherer.open(open.layout().kind(), open.ordinal(), true)));
            if (swap != null) {
                swap.enter(batch);
            }
            for (; rowsDone < batch.rows(); rowsDone++) {
                if (batch.skipReason(rowsDone) == null && reader.readTotals(batch, rowsDone) == null) {
                    gather(batch, rowsDone);
                }
            }
            gatherer.endBatch(batch.closes(), batch.endsFile());
        } catch (Refusal cause) {
            refusal = cause;
            gatherer.endBatch(null, false);
        }
    }

    private void gather(Batch batch, int row) {
        Layout layout = batch.layout(row);
        gatherer.closeBefore(layout.kind());
        if (isRead[layout.kind().id()]) {
            reader.readQuietly(layout, batch.raw(), row, batch.index(row));
        } else {
            reader.pass(layout, batch.raw(), row, batch.index(row));
        }
        if (swap != null) {
            swap.take(layout.kind(), batch.ordinal(row));
        }
        note(gatherer.open(layout.kind(), batch.ordinal(row), false));
    }

    private void note(@Nullable Totals totals) {
        if (totals != null) {
            opened.add(totals);
        }
    }

    /** Whether some record reaches past the batch, and no earlier pass has gathered its totals. */
    boolean lacksTotals() {
        for (Totals part : gatherer.parts()) {
            if (known.whole(part) == null) {
                return true;
            }
        }
        return false;
    }

    List<Totals> parts() {
        return gatherer.parts();
    }

    /** Puts the totals of the next record that opens into its slot. The file is the first. */
    void show(Kind kind) {
        int slot = totalsSlots[kind.id()];
        if (slot >= 0) {
            slots[slot].attach(requireNonNull(known.whole(opened.get(shown++))));
        }
    }

    /** Throws the refusal that ended the sweep at or before this row, if one did. */
    void requireSwept(int row) {
        if (refusal != null && row >= rowsDone) {
            throw refusal;
        }
    }
}
