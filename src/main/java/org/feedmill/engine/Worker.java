package org.feedmill.engine;

import java.io.Closeable;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.feedmill.analyze.Clues;
import org.feedmill.analyze.Reading;
import org.feedmill.config.Refusal;
import org.feedmill.convert.Dataset;
import org.feedmill.given.GivenRecords;
import org.feedmill.given.RecordSwap;
import org.feedmill.parse.Batch;
import org.feedmill.parse.ColumnSums;
import org.feedmill.parse.RecordReader;
import org.feedmill.parse.SkipReason;
import org.feedmill.parse.TotalsRow;
import org.feedmill.parse.UniqueKeys;
import org.feedmill.spill.RowStore;
import org.feedmill.spill.SpillBuffer;
import org.feedmill.template.Plan;
import org.feedmill.tree.Aggregates;
import org.feedmill.tree.Checker;
import org.feedmill.tree.Gatherer;
import org.feedmill.tree.Kind;
import org.feedmill.tree.KnownTotals;
import org.feedmill.tree.Mismatches;
import org.feedmill.tree.Totals;
import org.feedmill.tree.Tree;
import org.feedmill.value.Faults;
import org.feedmill.value.Value;
import org.feedmill.write.Document;
import org.jspecify.annotations.Nullable;

/** The parallel step: parses, converts and encodes one batch, and holds the results until they are committed. */
final class Worker implements Closeable {
    private final Tree tree;
    private final RecordReader reader;
    private final Faults faults = new Faults();
    private final Mismatches mismatches = new Mismatches();
    private final BatchSums sums;
    private final EncodedRows[] outputs;
    private final RecordWork[] works;
    private final @Nullable Gatherer gatherer;
    private final @Nullable Lookahead lookahead;
    private final Value[] ruleSlots;
    private final @Nullable RecordSwap swap;
    private final BitSet leftOut = new BitSet();
    private final BitSet filtered = new BitSet();
    private int rowsDone;
    private @Nullable Refusal refusal;

    Worker(Plan plan, Job job, KnownTotals known, Map<Dataset, RowStore> tables, Supplier<SpillBuffer> buffers) {
        this.tree = plan.tree();
        Value[] slots = job.facts().newRow(tree);
        GivenRecords given = job.replacements().records();
        this.ruleSlots = given == null ? slots : job.facts().newRow(tree);
        this.swap = given == null ? null : new RecordSwap(given, tree, slots, ruleSlots);
        plan.datasets().stream()
                .filter(dataset -> dataset.reference() == null)
                .forEach(dataset -> dataset.attach(tables, ruleSlots));
        this.reader = new RecordReader(plan.grammar(), slots);
        this.sums = new BatchSums(plan.grammar(), slots);
        // A dataset from a reference file has other slots, and gets no rows here.
        this.outputs = plan.documents().stream()
                .map(document -> document.dataset().reference() == null
                        ? document
                        : Document.kept(document.dataset(), List.of()))
                .map(document -> new EncodedRows(document, ruleSlots, faults, buffers.get()))
                .toArray(EncodedRows[]::new);
        Checker checker = new Checker(tree, mismatches);
        this.works = tree.kinds().stream()
                .map(kind -> new RecordWork(
                        plan,
                        kind,
                        ruleSlots,
                        faults,
                        checker.bind(kind, slots, faults::rowIsSound),
                        document -> outputs[document]::encode))
                .toArray(RecordWork[]::new);
        this.gatherer = tree.aggregates(Aggregates.Purpose.EQUALS).isEmpty()
                ? null
                : new Gatherer(tree, Aggregates.Purpose.EQUALS, slots, checker::finish);
        this.lookahead = tree.aggregates(Aggregates.Purpose.RULES).isEmpty()
                ? null
                : new Lookahead(tree, reader, ruleSlots, known, swap);
    }

    Worker work(Batch batch, List<Reading> readings) {
        forgetLastBatch(batch.rows());
        reader.assume(readings);
        // A file value refuses the file before the first data. The rows above count, whichever batch they are in.
        for (; rowsDone < batch.rows() && batch.skipReason(rowsDone) != null; rowsDone++) {
            workOn(batch, rowsDone);
        }
        try {
            if (lookahead != null) {
                lookahead.sweep(batch);
                if (lookahead.lacksTotals()) {
                    lookahead.requireSwept(batch.rows());
                    return this;
                }
                // Clues must end where a refusal ends the rows.
                reader.assume(readings);
            }
            enter(batch);
            for (; rowsDone < batch.rows(); rowsDone++) {
                workOn(batch, rowsDone);
            }
            leave(batch);
        } catch (Refusal cause) {
            refusal = cause.withLineIn(batch.raw().sheet());
        }
        return this;
    }

    private void forgetLastBatch(int rows) {
        faults.clear();
        mismatches.clear();
        sums.clear();
        leftOut.clear();
        filtered.clear();
        rowsDone = 0;
        refusal = null;
        for (EncodedRows output : outputs) {
            output.startBatch(rows);
        }
    }

    private void enter(Batch batch) {
        if (gatherer != null) {
            gatherer.startBatch(batch.startsFile());
        }
        if (lookahead != null) {
            lookahead.show(tree.file());
        }
        reader.enter(batch, open -> open(open.layout().kind(), open.ordinal(), true));
        if (swap != null) {
            swap.enter(batch);
        }
        if (batch.endsFile()) {
            works[tree.file().id()].check();
        }
    }

    private void leave(Batch batch) {
        if (lookahead != null) {
            lookahead.requireSwept(batch.rows());
        }
        if (gatherer != null) {
            gatherer.endBatch(batch.closes(), batch.endsFile());
        }
    }

    private void workOn(Batch batch, int row) {
        boolean sound =
                batch.skipReason(row) == null && (batch.mark(row) == null ? read(batch, row) : readAtEnd(batch, row));
        for (EncodedRows output : outputs) {
            output.endRow(row, sound);
        }
    }

    private boolean readAtEnd(Batch batch, int row) {
        TotalsRow stated = reader.readTotals(batch, row);
        if (stated != null) {
            sums.note(row, new BatchSums.Totalled(stated, sums.cut(), null));
            return false;
        }
        TotalsRow suspect = reader.readSuspect(batch, row);
        if (suspect == null) {
            return read(batch, row);
        }
        ColumnSums above = sums.cut();
        boolean sound = read(batch, row);
        sums.note(row, new BatchSums.Totalled(suspect, above, sums.cut()));
        return sound;
    }

    private boolean read(Batch batch, int row) {
        Kind kind = batch.layout(row).kind();
        if (lookahead != null) {
            lookahead.requireSwept(row);
        }
        if (gatherer != null) {
            gatherer.closeBefore(kind);
        }
        faults.startRow(row, batch.raw().sheet(), batch.raw().line(row));
        boolean followed = reader.read(batch.layout(row), batch.raw(), row, batch.index(row), faults);
        sums.add(kind);
        open(kind, batch.ordinal(row), false);
        RecordWork work = works[kind.id()];
        work.check();

        if (swap != null && !swap.take(kind, batch.ordinal(row))) {
            filtered.set(row);
        } else if (followed && !work.convert()) {
            leftOut.set(row);
        }
        return faults.rowIsSound();
    }

    private void open(Kind kind, long ordinal, boolean continues) {
        ruleSlots[kind.ordinalSlot()].setInteger(ordinal);
        if (gatherer != null) {
            gatherer.open(kind, ordinal, continues);
        }
        if (lookahead != null) {
            lookahead.show(kind);
        }
    }

    /** The values of the whole file, by name. */
    Map<String, Value> fileValues() {
        Map<String, Value> values = new HashMap<>();
        tree.file().columns().forEach((name, column) -> values.put(name, ruleSlots[column.slot()].detached()));
        return values;
    }

    List<Clues> clues() {
        return reader.clues();
    }

    UniqueKeys uniqueKeys() {
        return reader.uniqueKeys();
    }

    BatchSums sums() {
        return sums;
    }

    List<Faults.Fault> faults() {
        return faults.all();
    }

    /** The checks that the batch could finish by itself, and that failed. */
    Mismatches mismatches() {
        return mismatches;
    }

    /** The totals for checks of the records that reach past the batch. */
    List<Totals> partsOfTotals() {
        return gatherer == null ? List.of() : gatherer.parts();
    }

    /** Null if no rule reads totals. */
    @Nullable
    Lookahead lookahead() {
        return lookahead;
    }

    /** Null unless the {@code where} of every dataset leaves the row out, or a program has. */
    @Nullable
    SkipReason reasonToLeaveOut(int row) {
        return leftOut.get(row) ? SkipReason.WHERE : filtered.get(row) ? SkipReason.FILTERED : null;
    }

    EncodedRows output(int document) {
        return outputs[document];
    }

    /** The rows that were worked on: all, unless one refused the file. */
    int rowsDone() {
        return rowsDone;
    }

    @Nullable
    Refusal refusal() {
        return refusal;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(outputs);
    }
}
