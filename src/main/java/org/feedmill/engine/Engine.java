package org.feedmill.engine;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.feedmill.FeedmillException;
import org.feedmill.template.Plan;

/** Runs one file through tokenizer, parser and converter into a spool folder, and gives the verdict. It sends nothing. */
public final class Engine {
    /**
     * A second pass has the right readings; under those, a totals row may turn out to be data and prove more. Each of the
     * three may need a pass before it to find the totals that its rules read, and the first of those a guess of its own.
     */
    private static final int MOST_PASSES = 7;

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
        List<Outcome> outcomes = new ArrayList<>();
        try {
            for (Job part : Entries.of(job, plan.tokenizer(), plan.tree().limits(), spoolFolder)) {
                if (part.entry() == null) {
                    return List.of(run(part, spoolFolder));
                }
                outcomes.add(run(part, Files.createDirectory(spoolFolder.resolve(String.valueOf(outcomes.size())))));
                Files.delete(part.input());
            }
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.TARGET, "Cannot write in " + spoolFolder, e);
        }
        return outcomes;
    }

    /** Imports one file, which {@link Entries} has given. */
    public Outcome run(Job job, Path spoolFolder) {
        try {
            Premises premises = Premises.NONE;
            for (int number = 1; number <= MOST_PASSES; number++) {
                try (Spool spool = new Spool(spoolFolder, job.facts().name(), plan.documents())) {
                    Findings findings = new Pass(plan, tuning, job, number, spool).read(premises);
                    if (!premises.holdFor(findings)) {
                        break;
                    }
                    Optional<Premises> better = findings.betterPremises(premises);
                    // Where a refusal comes may depend on the readings, and they on where it came.
                    if (better.isEmpty() || (number == MOST_PASSES && findings.refusal() != null)) {
                        return spool.finish(
                                findings.conclude(plan, job, number, spool),
                                !findings.tally().isCutShort,
                                job.keepsRefusedRows());
                    }
                    spool.discard();
                    premises = better.get();
                }
            }
            throw new FeedmillException(
                    FeedmillException.Kind.SOURCE, job.input() + " changed while it was read. Import it again.");
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.TARGET, "Cannot write in " + spoolFolder, e);
        } catch (UncheckedIOException e) {
            throw new FeedmillException(
                    FeedmillException.Kind.TARGET, "Cannot write in " + spoolFolder, requireNonNull(e.getCause()));
        }
    }

    /** The {@code DATASET.EXT} and other endings of every file that an import of this name may give. */
    public List<String> possibleResults(String fileName) {
        return Spool.possibleNames(fileName, plan.documents());
    }
}
