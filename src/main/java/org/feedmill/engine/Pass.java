package org.feedmill.engine;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.feedmill.ImportError;
import org.feedmill.Report;
import org.feedmill.Status;
import org.feedmill.analyze.Reading;
import org.feedmill.config.Refusal;
import org.feedmill.parse.Batch;
import org.feedmill.parse.Evidence;
import org.feedmill.parse.Framer;
import org.feedmill.parse.TableJudge;
import org.feedmill.spill.KeyIndex;
import org.feedmill.spill.SpillSpace;
import org.feedmill.template.Plan;
import org.feedmill.tokenize.RowReader;
import org.jspecify.annotations.Nullable;

/** One reading of a file from start to end. A second is needed only if the first assumed a convention wrongly. */
final class Pass {
    private final Plan plan;
    private final Tuning tuning;
    private final Engine.Import job;
    private final Spool spool;
    private final Tally tally = new Tally();
    private Report.Ignored ignored = new Report.Ignored(List.of(), List.of());
    private @Nullable ImportError refusal;
    private String sha256 = "";

    Pass(Plan plan, Tuning tuning, Engine.Import job, Spool spool) {
        this.job = job;
        this.plan = plan;
        this.tuning = tuning;
        this.spool = spool;
    }

    /** Reads the file into the spool, under the readings that an earlier pass proved, if any. */
    Evidence.Verdict read(List<Reading> proved) throws IOException {
        try (Source source = Source.open(job.input())) {
            Evidence evidence = new Evidence(plan.table(), Optional.empty());
            try {
                RowReader reader = plan.tokenizer().open(source, new TableJudge(plan.table()), tuning.readSize());
                evidence = new Evidence(plan.table(), reader.cellSeparator());
                readRows(reader, evidence, proved);
            } catch (Refusal cause) {
                refusal = cause.error();
            }
            sha256 = source.sha256();
            return evidence.weigh();
        }
    }

    private void readRows(RowReader reader, Evidence evidence, List<Reading> proved) throws IOException {
        try (SpillSpace spill = new SpillSpace(spool.scratchFile(), tuning.heapBudget());
                Pipeline pipeline = new Pipeline(
                        plan, tuning, new Committer(plan, spool, reader, new KeyIndex(spill), evidence, tally))) {
            Framer framer = new Framer(plan.table(), reader, pipeline);
            try {
                List<Reading> readings = proved;
                for (Batch batch = framer.next(); batch != null; batch = framer.next()) {
                    if (readings.isEmpty()) {
                        readings = pipeline.guessReadings(batch, new Evidence(plan.table(), reader.cellSeparator()));
                    }
                    pipeline.submit(batch, readings, framer.isDrained());
                }
            } finally {
                ignored = framer.ignored();
                // A fault in an earlier batch comes before whatever stopped the framer.
                pipeline.drain();
            }
        }
    }

    /** Says why the file is refused, if it is, and adds the causes to the errors. */
    private Optional<String> refuse(Evidence.Verdict evidence) throws IOException {
        // What the rest of a file would have proved is unknown if reading stopped early.
        List<ImportError> causes = refusal != null ? List.of(refusal) : evidence.doubts();
        if (causes.isEmpty()) {
            causes = plan.maxRejected().flatMap(most -> most.check(tally.accepted, tally.rejected)).stream()
                    .toList();
        }
        for (ImportError cause : causes) {
            tally.count(cause);
            spool.addError(cause);
        }
        if (causes.isEmpty() && tally.rejected > 0 && tally.accepted == 0) {
            return Optional.of("Every row was rejected; the errors say why.");
        }
        return causes.stream().findFirst().map(ImportError::message);
    }

    /** Gives the verdict of the last pass. */
    Report conclude(Evidence.Verdict evidence, int passes) throws IOException {
        Optional<String> cause = refuse(evidence);
        if (cause.isPresent()) {
            tally.withdrawAccepted();
        }
        Map<String, Long> datasets = new LinkedHashMap<>();
        plan.documents().forEach(document -> datasets.put(document.dataset(), tally.accepted));
        return new Report(
                job.id(),
                job.fileName(),
                sha256,
                cause.isPresent() ? Status.REFUSED : tally.rejected > 0 ? Status.PARTIAL : Status.DELIVERED,
                new Report.Rows(tally.accepted, tally.rejected, tally.skipped.total()),
                Collections.unmodifiableMap(datasets),
                Collections.unmodifiableMap(tally.errors),
                cause.orElse(null),
                tally.skipped.toReport(),
                ignored,
                evidence.settled(),
                tally.defusedFormulas,
                new Report.Timings(job.started(), Duration.between(job.started(), Instant.now()), passes));
    }
}
