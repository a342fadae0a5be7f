package org.feedmill.parse;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.feedmill.analyze.Clues;
import org.feedmill.analyze.Reading;
import org.feedmill.config.Refusal;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RowReader;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * The sequential first step of the engine: gives batches whose rows can be read in any order. It holds a batch back
 * while its rows depend on later ones: on the vote on their width, on whether a labelled row is its block's last, or on
 * the rest of a record.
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
    private final Grammar grammar;
    private final FileValueSearch fileValues;
    private final Finder finder;
    private final Aligner aligner;
    private final List<Reading> readings;
    private @Nullable RecordReader totalsReader;
    private final Deque<Held> held = new ArrayDeque<>();
    private @Nullable Batch endsWithLabel;
    private List<Batch.Context> context = List.of();
    private long rowsFramed;
    private boolean started;
    private long block;
    private boolean ended;
    private @Nullable Refusal refusal;

    /** The readings are those to assume where a record's kind depends on a doubtful cell. */
    public Framer(
            Grammar grammar,
            FileFacts facts,
            List<Reading> readings,
            RowReader reader,
            Pool pool,
            IgnoredParts ignored) {
        this.grammar = grammar;
        this.reader = reader;
        this.pool = pool;
        this.readings = readings;
        this.aligner = new Aligner(grammar.tree());
        this.fileValues = new FileValueSearch(grammar.fileValues(), facts.name());
        this.finder = grammar.hasHeadings()
                ? new TableFinder(grammar, ignored)
                : new RecordFinder(grammar, fileValues, facts, readings, new UncutText(grammar, reader));
    }

    /** What the cells that it has read itself have shown, for each column or for none. */
    public List<Clues> clues() {
        return finder.clues();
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
        return first.batch == endsWithLabel
                || (held.size() == 1 && aligner.unfinished(context) != null)
                || (first.awaited != null && first.awaited == finder.openVote());
    }

    private void readBatch() throws IOException {
        Batch batch = pool.take();
        batch.clear(block, rowsFramed, !started, context);
        started = true;
        try {
            try {
                ended = !reader.read(batch.raw());
            } finally {
                // The rows before a refusal are accounted for too.
                classify(batch);
            }
        } catch (Refusal cause) {
            refuse(cause);
        }
        rowsFramed += batch.rows();
        context = finder.context();
        batch.setFileValues(fileValues.found());
        boolean endsBlock = batch.raw().endsBlock();
        Held before = held.peekLast();
        boolean isHeld = hold(batch);
        if (endsBlock && refusal == null) {
            endBlock();
        }
        if (before != null && isHeld) {
            aligner.align(before.batch, batch);
        }
    }

    private void classify(Batch batch) {
        RawBatch raw = batch.raw();
        for (int row = 0; row < raw.rows(); row++) {
            SkipReason reason = finder.skipReason(raw, row);
            if (reason == null) {
                fileValues.beforeData();
                finder.addData(batch, row);
            } else {
                batch.addSkipped(reason);
            }
            // A kind of record may skip what looked like data.
            if (batch.skipReason(row) != null) {
                fileValues.seeSkipped(batch, row);
            }
        }
        fileValues.endBatch(batch);
    }

    /** Gives false if the batch has no data, and has been added to the one before. */
    private boolean hold(Batch batch) {
        if (batch.lastDataRow() != Batch.NO_ROW) {
            endsWithLabel = TotalsRow.mayBe(grammar, batch.raw(), batch.lastDataRow()) ? batch : null;
        } else if (!held.isEmpty()) {
            // Any number of blank rows may follow a batch that waits, so they must not take memory.
            for (int row = 0; row < batch.rows(); row++) {
                held.getLast().batch.skippedAfter().add(requireNonNull(batch.skipReason(row)), batch.raw(), row);
            }
            pool.giveBack(batch);
            return false;
        }
        held.add(new Held(batch, finder.openVote()));
        return true;
    }

    private void endBlock() {
        Batch labelled = endsWithLabel;
        endsWithLabel = null;
        block++;
        try {
            if (labelled != null) {
                labelled.markTotals();
                if (!ended && isTotals(labelled)) {
                    finder.takeBackIndex();
                }
            }
            finder.endBlock();
            if (ended) {
                finder.endFile();
                fileValues.endFile();
                held.getLast().batch.setFileValues(fileValues.found());
                held.getLast().batch.markEndOfFile();
            }
        } catch (Refusal cause) {
            refuse(cause);
        }
    }

    /** The rows of the next block must know, since a totals row has no index. */
    private boolean isTotals(Batch batch) {
        if (totalsReader == null) {
            totalsReader =
                    new RecordReader(grammar, Value.row(grammar.tree().slots().count()));
            totalsReader.assume(readings);
        }
        return totalsReader.readTotals(batch, batch.lastDataRow()) != null;
    }

    private void refuse(Refusal cause) {
        refusal = cause;
        ended = true;
        finder.closeVote();
    }
}
