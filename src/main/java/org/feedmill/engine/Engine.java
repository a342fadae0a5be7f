package org.feedmill.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.feedmill.FeedmillException;
import org.feedmill.analyze.Reading;
import org.feedmill.template.Plan;

/** Runs one file through tokenizer, parser and converter into a spool folder, and gives the verdict. It sends nothing. */
public final class Engine {
    /** A second pass has the right readings; under those, a totals row may turn out to be data and prove more. */
    private static final int MOST_PASSES = 3;

    /** What is being imported, and since when. */
    record Import(String fileName, String id, Instant started) {}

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
        Import job = new Import(fileName, importId, Instant.now().truncatedTo(ChronoUnit.MILLIS));
        try {
            List<Reading> readings = List.of();
            for (int number = 1; number <= MOST_PASSES; number++) {
                try (Spool spool = new Spool(spoolFolder, fileName, plan.documents())) {
                    Findings findings = new Pass(plan, tuning, spool).read(input, readings);
                    if (!findings.evidence().overturned()) {
                        return spool.finish(findings.conclude(plan, job, number, spool));
                    }
                    spool.discard();
                    readings = findings.evidence().readings();
                }
            }
            throw new FeedmillException(
                    FeedmillException.Kind.SOURCE, input + " changed while it was read. Import it again.");
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.TARGET, "Cannot write in " + spoolFolder, e);
        }
    }

    /** The {@code DATASET.EXT} and other endings of every file that an import of this name may give. */
    public List<String> possibleResults(String fileName) {
        return Spool.possibleNames(fileName, plan.documents());
    }
}
