package org.feedmill.engine;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.feedmill.FeedmillException;
import org.feedmill.spill.SpillSpace;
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
     * Imports a file or, each on its own, the entries of an archive. None has its verdict before all are known to be whole.
     *
     * @param spoolFolder an empty folder for the results
     */
    public List<Outcome> runAll(Job job, Path spoolFolder) {
        try {
            return Entries.importEach(
                    Entries.of(job, plan.tokenizer(), plan.tree().limits(), spoolFolder), spoolFolder, this::run);
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.TARGET, "Cannot write in " + spoolFolder, e);
        }
    }

    /** Imports one file, which {@link Entries} has given. */
    public Outcome run(Job job, Path spoolFolder) {
        try (SpillSpace lasting = new SpillSpace(spoolFolder, tuning.heapBudget())) {
            return new Passes(plan, tuning, job, spoolFolder, lasting).run();
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.TARGET, "Cannot write in " + spoolFolder, e);
        } catch (UncheckedIOException e) {
            throw new FeedmillException(
                    FeedmillException.Kind.TARGET, "Cannot write in " + spoolFolder, requireNonNull(e.getCause()));
        }
    }

    /** The {@code DATASET.EXT} and other endings of every file that an import of this name may give. */
    List<String> possibleResults(String fileName) {
        return Spool.possibleNames(fileName, plan.outputs());
    }
}
