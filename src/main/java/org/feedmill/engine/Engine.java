package org.feedmill.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.feedmill.FeedmillException;
import org.feedmill.Report;
import org.feedmill.analyze.Reading;
import org.feedmill.parse.Evidence;
import org.feedmill.template.Plan;

/** Runs one file through tokenizer, parser and converter into a spool folder, and gives the verdict. It sends nothing. */
public final class Engine {
    private final Plan plan;
    private final Tuning tuning;

    public Engine(Plan plan) {
        this(plan, Tuning.forThisMachine());
    }

    public Engine(Plan plan, Tuning tuning) {
        this.plan = plan;
        this.tuning = tuning;
    }

    /**
     * Imports a file.
     *
     * @param input a regular file, since it may be read twice
     * @param fileName what errors and the report call it
     * @param spoolFolder an empty folder for the results
     */
    public Outcome run(Path input, String fileName, String importId, Path spoolFolder) {
        Instant started = Instant.now().truncatedTo(ChronoUnit.MILLIS);
        try {
            List<Reading> readings = List.of();
            for (int passes = 1; ; passes++) {
                Spool spool = new Spool(spoolFolder, fileName, plan.documents());
                Pass pass = new Pass(plan, tuning, spool);
                Evidence.Verdict evidence;
                Judgement judgement;
                try (spool) {
                    evidence = pass.run(input, readings);
                    judgement = evidence.overturned() ? null : pass.judge(evidence);
                }
                if (judgement != null) {
                    Report.Timings timings =
                            new Report.Timings(started, Duration.between(started, Instant.now()), passes);
                    return spool.finish(pass.report(importId, fileName, judgement, evidence, timings));
                }
                if (passes > 2) {
                    throw new FeedmillException(
                            FeedmillException.Kind.SOURCE, input + " changed while it was read. Import it again.");
                }
                spool.discard();
                readings = evidence.readings();
            }
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.TARGET, "Cannot write in " + spoolFolder, e);
        }
    }

    /** The {@code DATASET.EXT} and other endings of every file that an import of this name may give. */
    public List<String> possibleResults(String fileName) {
        return Spool.possibleNames(fileName, plan.documents());
    }
}
