package org.feedmill.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.feedmill.ErrorCode;
import org.feedmill.FeedmillException;
import org.feedmill.ImportError;
import org.feedmill.Report;
import org.feedmill.Stage;
import org.feedmill.convert.Dataset;
import org.feedmill.shape.Rejections;
import org.feedmill.spill.RowStore;
import org.feedmill.spill.SpillSpace;
import org.feedmill.template.Plan;
import org.feedmill.write.Document;

/** Takes one file through as many passes as it needs: first for the tables that its rules look in, then for its results. */
final class Passes {
    /**
     * A second pass has the right readings; under those, a totals row may turn out to be data and prove more. Each of the
     * three may need a pass before it to find the totals that its rules read, and the first of those a guess of its own.
     */
    private static final int MOST_PASSES = 7;

    /** A row that a shape rejects may leave its children with no parent, or change a total that another row divides by. */
    private static final int MOST_SHAPINGS = 10;

    /** A pass that needs no other after it, and what it wrote. */
    private record Settled(Findings findings, Spool spool) {}

    private final Plan plan;
    private final Tuning tuning;
    private final Job job;
    private final Path folder;
    private final SpillSpace lasting;
    private final Rejections rejections;
    private final Map<Dataset, RowStore> tables = new HashMap<>();
    private final List<String> referenceHashes = new ArrayList<>();
    private Premises premises = Premises.NONE;
    private int passes;
    private String sha256 = "";

    /** The space is for what outlasts a pass. */
    Passes(Plan plan, Tuning tuning, Job job, Path folder, SpillSpace lasting) {
        this.plan = plan;
        this.tuning = tuning;
        this.job = job;
        this.folder = folder;
        this.lasting = lasting;
        this.rejections = new Rejections(lasting);
    }

    Outcome run() throws IOException {
        new ReferenceReader(plan, tuning, job, folder).read().forEach((rows, version) -> {
            tables.put(rows, version.rows());
            referenceHashes.add(version.sha256());
        });
        LookupOrder order = new LookupOrder(plan, tables.keySet());
        for (List<Dataset> wanted = order.next(); !wanted.isEmpty(); wanted = order.next()) {
            Optional<Outcome> refused = gather(wanted, order.readyJudges(wanted));
            if (refused.isPresent()) {
                return refused.get();
            }
        }
        return readResults();
    }

    /** The rows that a shape rejects are known only from the whole document, so the file is then read again without them. */
    private Outcome readResults() throws IOException {
        for (int shaping = 1; ; shaping++) {
            try (SpillSpace space = new SpillSpace(folder, tuning.heapBudget())) {
                Settled settled = settle(plan, job, space);
                try (Spool spool = settled.spool) {
                    long rejected = rejections.size();
                    List<ImportError> causes = finishOutputs(settled, space);
                    if (rejections.size() == rejected || shaping == MOST_SHAPINGS) {
                        return conclude(
                                settled,
                                rejections.size() == rejected ? causes : List.of(neverSettles()),
                                job.showing() == Job.Showing.ALL_ROWS);
                    }
                    spool.discard();
                }
            }
        }
    }

    private static ImportError neverSettles() {
        return ImportError.of(
                0,
                Stage.OUTPUT,
                ErrorCode.INVALID_OUTPUT,
                "Each row that the shape rejects makes it reject another. Guard the expressions that read aggregates with if.");
    }

    /** Reads the accepted rows of some tables, or else gives the verdict on a file that cannot be read to its end. */
    private Optional<Outcome> gather(List<Dataset> wanted, Stream<Dataset> judges) throws IOException {
        List<Document> kept = wanted.stream()
                .map(table -> Document.kept(table, table.storedFields()))
                .toList();
        Stream<Document> checks = judges.map(dataset -> Document.kept(dataset, List.of()));
        Settled settled = settle(
                plan.with(Stream.concat(kept.stream(), checks).toList()),
                job.reading(Job.ALL_ROWS, job.monitor(), Job.Showing.NOTHING),
                lasting);
        try (Spool spool = settled.spool) {
            if (!settled.findings.hasReadAll()) {
                return Optional.of(conclude(settled, List.of(), false));
            }
            kept.forEach(document -> tables.put(document.dataset(), spool.store(document)));
            spool.discard();
            return Optional.empty();
        }
    }

    private Settled settle(Plan ofPass, Job reading, SpillSpace space) throws IOException {
        for (int number = 1; number <= MOST_PASSES; number++) {
            Spool spool = new Spool(folder, job.facts().name(), ofPass, space);
            boolean isSettled = false;
            try {
                Findings findings =
                        new Pass(ofPass, tuning, reading, ++passes, spool, tables, rejections).read(premises);
                if (!premises.holdFor(findings) || !isSameFile(findings)) {
                    break;
                }
                Optional<Premises> better = findings.betterPremises(premises);
                // Where a refusal comes may depend on the readings, and they on where it came.
                isSettled = better.isEmpty() || (number == MOST_PASSES && findings.refusal() != null);
                if (isSettled) {
                    sha256 = findings.sha256();
                    return new Settled(findings, spool);
                }
                premises = better.orElseThrow();
            } finally {
                if (!isSettled) {
                    spool.discard();
                }
            }
        }
        throw new FeedmillException(
                FeedmillException.Kind.SOURCE, job.input() + " changed while it was read. Import it again.");
    }

    private boolean isSameFile(Findings findings) {
        return sha256.isEmpty() || findings.sha256().isEmpty() || sha256.equals(findings.sha256());
    }

    /** Writes what needs all rows, and gives the causes to refuse that this shows. */
    private List<ImportError> finishOutputs(Settled settled, SpillSpace space) throws IOException {
        if (!settled.findings.hasReadAll()) {
            return List.of();
        }
        new ReferenceRows(job, tables, settled.spool).write(plan);
        return new Shaping(job, settled.findings, settled.spool, rejections).write(plan, space, passes);
    }

    private Outcome conclude(Settled settled, List<ImportError> causesOfOutput, boolean keepsRefusedRows)
            throws IOException {
        Report report = settled.findings.conclude(plan, job, passes, settled.spool, causesOfOutput);
        return settled.spool.finish(report, settled.findings.tally(), keepsRefusedRows, referenceHashes);
    }
}
