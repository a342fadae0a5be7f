package org.feedmill.engine;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.config.Refusal;
import org.feedmill.config.Sheet;
import org.feedmill.parse.Batch;
import org.feedmill.parse.EndMark;
import org.feedmill.parse.Evidence;
import org.feedmill.parse.RejectedRow;
import org.feedmill.parse.SkipReason;
import org.feedmill.shape.Rejections;
import org.feedmill.spill.KeyIndex;
import org.feedmill.template.Plan;
import org.feedmill.tokenize.RowReader;
import org.feedmill.tree.Checker;
import org.feedmill.tree.Kind;
import org.feedmill.tree.SpanningTotals;
import org.feedmill.value.Faults;
import org.jspecify.annotations.Nullable;

/** The ordered step: decides what depends on earlier rows, gives each row its fate, and appends to the spool. */
final class Committer {
    /** Ends a pass that has accepted or rejected as many rows as were asked for, and has met another. */
    static final class RowLimitReached extends RuntimeException {
        RowLimitReached() {
            super(null, null, false, false);
        }
    }

    private final Spool spool;
    private final RowReader reader;
    private final KeyIndex seenKeys;
    private final Rejections rejections;
    private final Evidence evidence;
    private final TotalsSurvey survey;
    private final Tally tally;
    private final TableSums sums;
    private final Map<Integer, Sheet> sheets = new HashMap<>();
    private final SpanningTotals totals;
    private final Faults lateFaults = new Faults();
    private final long rowLimit;
    private final long rejectsShown;

    /** The outermost open record that has been rejected, if one has. */
    private @Nullable Kind rejectedKind;

    private long rejectedLine;

    Committer(
            Plan plan,
            Spool spool,
            RowReader reader,
            KeyIndex seenKeys,
            Rejections rejections,
            Evidence evidence,
            TotalsSurvey survey,
            Tally tally,
            Job job) {
        this.spool = spool;
        this.reader = reader;
        this.seenKeys = seenKeys;
        this.rejections = rejections;
        this.evidence = evidence;
        this.survey = survey;
        this.tally = tally;
        this.rowLimit = job.rowLimit();
        this.rejectsShown = job.rejectedRowsShown();
        this.sums = new TableSums(plan.grammar());
        this.totals = new SpanningTotals(plan.tree().limits(), new Checker(plan.tree(), tally.mismatches)::finish);
    }

    void commit(Batch batch, Worker worker) throws IOException {
        evidence.add(worker.clues(), batch.raw().sheet());
        Lookahead lookahead = worker.lookahead();
        if (!tally.isCutShort && (lookahead == null || !survey.add(lookahead))) {
            sheets.put(batch.raw().sheet().number(), batch.raw().sheet());
            tally.enter(batch.raw().sheet(), batch.ordinal(0));
            if (batch.endsFile()) {
                tally.fileValues.putAll(worker.fileValues());
            }
            sums.enterBlock(batch.block());
            commitRows(batch, worker);
            sums.add(worker.sums().rest());
            tally.mismatches.add(worker.mismatches());
            totals.add(worker.partsOfTotals());
        }
        if (tally.isCutShort) {
            stopUnlessInDoubt();
        }
        Refusal refusal = worker.refusal();
        if (refusal != null) {
            throw refusal;
        }
        if (!tally.isCutShort) {
            tally.skipped.add(batch.skippedAfter());
        }
    }

    /** Past the row limit, the file is read on only for the proof that a doubtful value lacks. */
    private void stopUnlessInDoubt() {
        tally.mismatches.clear();
        if (evidence.weigh().doubts().isEmpty()) {
            throw new RowLimitReached();
        }
    }

    private void commitRows(Batch batch, Worker worker) throws IOException {
        List<Faults.Fault> faults = worker.faults();
        int nextFault = 0;
        int unwritten = 0;
        for (int row = 0; row < worker.rowsDone(); row++) {
            SkipReason reason = batch.skipReason(row);
            if (reason != null) {
                if (reason != SkipReason.MOVED) {
                    tally.skipped.add(reason, batch.raw(), row);
                }
                continue;
            }
            if (tally.accepted + tally.rejected == rowLimit) {
                write(worker, unwritten, row);
                tally.isCutShort = true;
                return;
            }
            int firstFault = nextFault;
            while (nextFault < faults.size() && faults.get(nextFault).row() == row) {
                nextFault++;
            }
            reason = judgeLate(batch, row, worker);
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
    private @Nullable SkipReason judgeLate(Batch batch, int row, Worker worker) {
        lateFaults.startRow(row, batch.raw().sheet(), batch.raw().line(row));
        if (rejectedKind != null && batch.layout(row).kind().depth() <= rejectedKind.depth()) {
            rejectedKind = null;
        }
        EndMark mark = batch.mark(row);
        if (mark != null && sums.judge(mark, worker.sums().at(row), lateFaults)) {
            return SkipReason.TOTALS;
        }
        worker.uniqueKeys().claim(seenKeys, sheets, lateFaults);
        if (rejectedKind != null) {
            lateFaults.add(
                    Faults.FIRST,
                    null,
                    null,
                    Stage.PARSE,
                    ErrorCode.PARENT_REJECTED,
                    "This record belongs to the '" + rejectedKind.name() + "' on line " + rejectedLine
                            + ", which was rejected. Correct that one.");
        } else {
            rejections.tell(batch.ordinal(row), lateFaults);
        }
        return worker.reasonToLeaveOut(row);
    }

    private void reject(Batch batch, int row, List<Faults.Fault> earlyFaults) throws IOException {
        List<Faults.Fault> all = new ArrayList<>(earlyFaults);
        if (rejectedKind == null) {
            rejectedKind = batch.layout(row).kind();
            rejectedLine = batch.raw().line(row);
        } else {
            // What its rules made of a rejected record's values is no fault of its own.
            all.removeIf(fault -> fault.rank() >= Faults.BORROWED);
        }
        all.addAll(lateFaults.all());
        all.sort(Comparator.comparingInt(Faults.Fault::rank));
        lateFaults.clear();
        for (Faults.Fault fault : all) {
            tally.count(fault.error());
            spool.addError(fault.error());
        }
        spool.rejects(reader).write(batch.layout(row).preamble(), batch.raw(), row);
        if (tally.rejected++ < rejectsShown) {
            tally.shownRejects.add(RejectedRow.of(
                    batch, row, all.stream().map(Faults.Fault::error).toList()));
        }
    }

    private void write(Worker worker, int fromRow, int toRow) throws IOException {
        List<DocumentFile> documents = spool.documents();
        for (int document = 0; document < documents.size(); document++) {
            tally.defusedFormulas += worker.output(document).appendTo(documents.get(document), fromRow, toRow);
        }
    }
}
