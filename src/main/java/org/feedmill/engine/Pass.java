package org.feedmill.engine;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.feedmill.analyze.Clues;
import org.feedmill.analyze.Reading;
import org.feedmill.config.Refusal;
import org.feedmill.convert.Dataset;
import org.feedmill.parse.Batch;
import org.feedmill.parse.Evidence;
import org.feedmill.parse.Framer;
import org.feedmill.parse.IgnoredParts;
import org.feedmill.parse.TableJudge;
import org.feedmill.shape.Rejections;
import org.feedmill.spill.KeyIndex;
import org.feedmill.spill.RowStore;
import org.feedmill.spill.SpillBuffer;
import org.feedmill.spill.SpillSpace;
import org.feedmill.template.Plan;
import org.feedmill.tokenize.RowReader;
import org.feedmill.tree.KnownTotals;

/**
 * One reading of a file from start to end. Another is needed only if this one assumed a convention wrongly, or if its rules
 * read totals that it had yet to gather.
 */
final class Pass {
    private final Plan plan;
    private final Tuning tuning;
    private final Job job;
    private final int number;
    private final Spool spool;
    private final Map<Dataset, RowStore> tables;
    private final Rejections rejections;
    private final Tally tally = new Tally();
    private final IgnoredParts ignored = new IgnoredParts();
    private final TotalsSurvey survey;
    private List<Clues> framed = List.of();

    Pass(
            Plan plan,
            Tuning tuning,
            Job job,
            int number,
            Spool spool,
            Map<Dataset, RowStore> tables,
            Rejections rejections) {
        this.plan = plan;
        this.tuning = tuning;
        this.job = job;
        this.number = number;
        this.spool = spool;
        this.tables = tables;
        this.rejections = rejections;
        this.survey = new TotalsSurvey(plan.tree().limits());
    }

    /** Reads the file into the spool. */
    Findings read(Premises premises) throws IOException {
        try (SourceFile source = SourceFile.open(job, plan.tree().limits(), tuning, spool.folder())) {
            Evidence evidence = new Evidence(plan.grammar(), Optional.empty());
            Refusal refusal = null;

            try {
                RowReader reader = job.open(plan.tokenizer(), source, new TableJudge(plan.grammar()), tuning);
                evidence = new Evidence(plan.grammar(), reader.cellSeparator());
                readRows(source, reader, evidence, premises);
            } catch (Refusal cause) {
                refusal = tally.isCutShort
                        ? premises.endOfTotals()
                        : source.input().explain(cause);
            } catch (Committer.RowLimitReached stop) {
                // Rows that show a total of part of the file must come with the reason.
                refusal = premises.endOfTotals();
            }
            // The framer runs ahead of a worker's refusal, by a distance that must not show in the report.
            long lastPlace = refusal == null ? Long.MAX_VALUE : refusal.place();
            evidence.addGuesses(refusal != null && premises.areOfWholeFile() ? List.of() : framed, lastPlace);
            return new Findings(
                    tally,
                    evidence.weigh(),
                    ignored.upTo(lastPlace),
                    refusal,
                    survey.lackedTotals(),
                    tally.isCutShort ? "" : source.sha256(),
                    source.size());
        }
    }

    private void readRows(SourceFile source, RowReader reader, Evidence evidence, Premises premises)
            throws IOException {
        KnownTotals known = Objects.requireNonNullElseGet(
                premises.totals(), () -> new KnownTotals(plan.tree().limits()));
        int mostOutput = Pipeline.GROWTH * tuning.batchBytes() / 2;
        try (SpillSpace spill = new SpillSpace(spool.folder(), tuning.heapBudget());
                Pipeline pipeline = new Pipeline(
                        plan,
                        tuning,
                        () -> new Worker(plan, job, known, tables, () -> new SpillBuffer(spool.folder(), mostOutput)),
                        new Committer(
                                plan, spool, reader, new KeyIndex(spill), rejections, evidence, survey, tally, job))) {
            List<Reading> readings = premises.readings();
            Framer framer = new Framer(
                    plan.grammar(),
                    job.facts(),
                    readings.isEmpty() ? evidence.weigh().readings() : readings,
                    reader,
                    pipeline,
                    ignored);
            try {
                for (Batch batch = framer.next(); batch != null; batch = framer.next()) {
                    job.tellProgress(source.bytesRead(), source.size(), batch.ordinal(batch.rows()), number);
                    if (batch.startsFile() && readings.isEmpty()) {
                        readings = pipeline.submitFirst(batch, new Evidence(plan.grammar(), reader.cellSeparator()));
                    } else {
                        pipeline.submit(batch, readings, framer.isDrained());
                    }
                }
            } finally {
                framed = framer.clues();
                // A fault in an earlier batch comes before whatever stopped the framer.
                pipeline.drain();
            }
        }
    }
}
