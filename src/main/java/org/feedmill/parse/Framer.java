package org.feedmill.parse;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.feedmill.analyze.Clues;
import org.feedmill.analyze.Reading;
import org.feedmill.config.Refusal;
import org.feedmill.config.Sheet;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RowReader;
import org.jspecify.annotations.Nullable;

/**
 * The sequential first step of the engine: gives batches whose rows can be read in any order. It holds a batch back
 * while its rows depend on later ones: on the vote on their width, on whether a table's last rows are data, or on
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
    private final IgnoredParts ignored;
    private final FileValueSearch fileValues;
    private final Finder finder;
    private final Aligner aligner;
    private final TableEnd tableEnd;
    private final Deque<Held> held = new ArrayDeque<>();
    private @Nullable Sheet sheet;
    private boolean inBlock;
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
        this.ignored = ignored;
        this.reader = reader;
        this.pool = pool;

        this.aligner = new Aligner(grammar.tree());
        this.fileValues = new FileValueSearch(grammar, facts.name());
        this.finder = grammar.seeksTables()
                ? new TableFinder(grammar, ignored)
                : new RecordFinder(grammar, fileValues, facts, readings, new UncutText(grammar, reader));
        this.tableEnd = new TableEnd(grammar, finder, readings);
        for (Sheet unread : reader.unreadSheets()) {
            finder.noteSheet(unread);
            ignored.addSheet(unread, false);
        }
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
        return tableEnd.holdsBack(first.batch)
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
        if (!inBlock) {
            startBlock(raw.sheet());
        }
        for (int row = 0; row < raw.rows(); row++) {
            SkipReason reason = finder.skipReason(raw, row);
            if (reason == null) {
                fileValues.beforeData();
                finder.addData(batch, row);
            } else {
                batch.addSkipped(reason);
            }
            // A kind of record may skip what looked like data.
            reason = batch.skipReason(row);
            if (reason != null) {
                fileValues.seeSkipped(batch, row);
                tableEnd.seeSkipped(batch, row, reason);
            }
        }
        fileValues.endBatch(batch);
        tableEnd.endBatch(batch);
    }

    private void startBlock(Sheet next) {
        boolean isNewSheet = !next.equals(sheet);
        if (isNewSheet) {
            endSheet();
            sheet = next;
            finder.noteSheet(next);
            fileValues.startSheet(next);
        }
        finder.startBlock(next, isNewSheet);
        inBlock = true;
    }

    private void endSheet() {
        if (sheet != null && !finder.usedSheet()) {
            ignored.addSheet(sheet, true);
        }
    }

    /** Gives false if the batch has no data, and has been added to the one before. */
    private boolean hold(Batch batch) {
        if (!batch.hasData() && !held.isEmpty()) {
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
        inBlock = false;
        block++;
        try {
            tableEnd.endBlock();
            finder.endBlock(requireNonNull(sheet));
            if (ended) {
                endSheet();
                finder.endFile();
                fileValues.endFile();
                held.getLast().batch.setFileValues(fileValues.found());
                held.getLast().batch.markEndOfFile();
            }
        } catch (Refusal cause) {
            refuse(cause);
        }
    }

    private void refuse(Refusal cause) {
        refusal = cause.withLineIn(requireNonNull(sheet));
        ended = true;
        finder.closeVote();
    }
}
