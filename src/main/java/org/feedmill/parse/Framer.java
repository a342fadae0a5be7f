package org.feedmill.parse;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.feedmill.config.Refusal;
import org.feedmill.tokenize.RowReader;
import org.jspecify.annotations.Nullable;

/**
 * The sequential first step of the engine: gives batches whose rows can be read in any order. It holds a batch back
 * while its rows depend on later ones: on the vote on their width, or on whether a labelled row is its block's last.
 */
public final class Framer {

    /** Where batches come from, and where those go that hold nothing to work on. */
    public interface Pool {
        Batch take();

        void giveBack(Batch batch);
    }

    private record Held(Batch batch, @Nullable WidthVote awaited) {}

    private final RowReader reader;
    private final Pool pool;
    private final TableFinder finder;
    private final Deque<Held> held = new ArrayDeque<>();
    private @Nullable Batch endsWithLabel;
    private long block;
    private boolean ended;
    private @Nullable Refusal refusal;

    public Framer(Table table, RowReader reader, Pool pool, IgnoredParts ignored) {
        this.reader = reader;
        this.pool = pool;
        this.finder = new TableFinder(table, ignored);
    }

    /** The next batch, or null at the end. A refusal is thrown once the rows before it have been given. */
    public @Nullable Batch next() throws IOException {
        while (!ended && (held.isEmpty() || mustWait(held.getFirst()))) {
            readBatch();
        }
        if (!held.isEmpty()) {
            return held.removeFirst().batch;
        }
        if (refusal != null) {
            throw refusal;
        }
        return null;
    }

    /** Whether no batch follows the one last given. */
    public boolean isDrained() {
        return ended && held.isEmpty();
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean mustWait(Held first) {
        return first.batch == endsWithLabel || (first.awaited != null && first.awaited == finder.openVote());
    }

    private void readBatch() throws IOException {
        Batch batch = pool.take();
        batch.clear(block);
        try {
            try {
                ended = !reader.read(batch.raw());
            } finally {
                // The rows before a refusal are accounted for too.
                finder.classify(batch);
            }
        } catch (Refusal cause) {
            refuse(cause);
        }
        boolean endsBlock = batch.raw().endsBlock();
        hold(batch);
        if (endsBlock && refusal == null) {
            endBlock();
        }
    }

    private void hold(Batch batch) {
        if (batch.lastDataRow() != Batch.NO_ROW) {
            endsWithLabel = TotalsRow.labelPosition(batch.raw(), batch.lastDataRow()) >= 0 ? batch : null;
        } else if (!held.isEmpty()) {
            // Any number of blank rows may follow a batch that waits, so they must not take memory.
            for (int row = 0; row < batch.rows(); row++) {
                held.getLast().batch.skippedAfter().add(requireNonNull(batch.skipReason(row)), batch.raw(), row);
            }
            pool.giveBack(batch);
            return;
        }
        held.add(new Held(batch, finder.openVote()));
    }

    private void endBlock() {
        if (endsWithLabel != null) {
            endsWithLabel.markTotals();
            endsWithLabel = null;
        }
        block++;
        try {
            finder.endBlock();
            if (ended) {
                finder.endFile();
            }
        } catch (Refusal cause) {
            refuse(cause);
        }
    }

    private void refuse(Refusal cause) {
        refusal = cause;
        ended = true;
        finder.closeVote();
    }
}
