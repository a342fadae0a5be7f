package org.feedmill.engine;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.feedmill.config.Refusal;
import org.feedmill.parse.Batch;
import org.feedmill.parse.ColumnSums;
import org.feedmill.parse.Evidence;
import org.feedmill.parse.SkipReason;
import org.feedmill.parse.TotalsRow;
import org.feedmill.spill.KeyIndex;
import org.feedmill.template.Plan;
import org.feedmill.tokenize.RowReader;
import org.feedmill.value.Faults;
import org.jspecify.annotations.Nullable;

/** The ordered step: decides what depends on earlier rows, gives each row its fate, and appends to the spool. */
final class Committer {
    private final Spool spool;
    private final RowReader reader;
    private final KeyIndex seenKeys;
    private final Evidence evidence;
    private final Tally tally;
    private final ColumnSums blockSums;
    private final Faults lateFaults = new Faults();
    private long block;

    Committer(Plan plan, Spool spool, RowReader reader, KeyIndex seenKeys, Evidence evidence, Tally tally) {
        this.spool = spool;
        this.reader = reader;
        this.seenKeys = seenKeys;
        this.evidence = evidence;
        this.tally = tally;
        this.blockSums = new ColumnSums(plan.table());
    }

    void commit(Batch batch, Worker worker) throws IOException {
        evidence.add(worker.parser());
        if (batch.block() != block) {
            block = batch.block();
            blockSums.clear();
        }
        blockSums.add(worker.parser().sums());
        commitRows(batch, worker);
        Refusal refusal = worker.refusal();
        if (refusal != null) {
            throw refusal;
        }
        tally.skipped.add(batch.skippedAfter());
    }

    private void commitRows(Batch batch, Worker worker) throws IOException {
        List<Faults.Fault> faults = worker.faults();
        int nextFault = 0;
        int unwritten = 0;
        for (int row = 0; row < worker.rowsDone(); row++) {
            int firstFault = nextFault;
            while (nextFault < faults.size() && faults.get(nextFault).row() == row) {
                nextFault++;
            }
            SkipReason reason = judgeLate(batch, row, worker);
            if (nextFault > firstFault || !lateFaults.rowIsSound()) {
                if (nextFault == firstFault) {
                    write(worker, unwritten, row);
                    unwritten = row + 1;
                }
                reject(batch, row, faults.subList(firstFault, nextFault));
            } else if (reason != null) {
                tally.skipped.add(reason, batch.raw(), row);
            } else {
                tally.accepted++;
            }
        }
        write(worker, unwritten, worker.rowsDone());
    }

    /** Finds the faults that only the rows before this one can show, and gives the reason to skip it, if any. */
    private @Nullable SkipReason judgeLate(Batch batch, int row, Worker worker) throws IOException {
        lateFaults.startRow(row, batch.raw().line(row));
        TotalsRow totals = worker.totals();
        if (totals != null && batch.mayBeTotals(row)) {
            totals.check(blockSums, lateFaults);
            return SkipReason.TOTALS;
        }
        worker.uniqueKeys().claim(batch, row, seenKeys, lateFaults);
        return batch.skipReason(row);
    }

    private void reject(Batch batch, int row, List<Faults.Fault> earlyFaults) throws IOException {
        List<Faults.Fault> all = new ArrayList<>(earlyFaults);
        all.addAll(lateFaults.all());
        all.sort(Comparator.comparingInt(Faults.Fault::rank));
        lateFaults.clear();
        for (Faults.Fault fault : all) {
            tally.count(fault.error());
            spool.addError(fault.error());
        }
        spool.rejects(reader).write(batch.layout(row).preamble(), batch.raw(), row);
        tally.rejected++;
    }

    private void write(Worker worker, int fromRow, int toRow) throws IOException {
        List<DocumentFile> documents = spool.documents();
        for (int document = 0; document < documents.size(); document++) {
            tally.defusedFormulas += worker.output(document).appendTo(documents.get(document), fromRow, toRow);
        }
    }
}
