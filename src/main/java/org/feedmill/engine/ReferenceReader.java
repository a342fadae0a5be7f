package org.feedmill.engine;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.feedmill.FeedmillException;
import org.feedmill.ImportError;
import org.feedmill.Status;
import org.feedmill.convert.Dataset;
import org.feedmill.convert.Join;
import org.feedmill.spill.RowStore;
import org.feedmill.spill.SpillSpace;
import org.feedmill.template.Plan;
import org.feedmill.template.ReferenceFile;
import org.feedmill.value.Hashes;
import org.feedmill.write.Document;
import org.feedmill.write.ErrorReader;
import org.jspecify.annotations.Nullable;

/** Reads reference files, each once for as long as it does not change. */
final class ReferenceReader {
    /** The coarsest clock of a file system. */
    private static final Duration TICK = Duration.ofSeconds(2);

    private final Plan plan;
    private final Tuning tuning;
    private final Job job;
    private final Path scratch;

    /** The folder is one in which a file's results may wait for a moment. */
    ReferenceReader(Plan plan, Tuning tuning, Job job, Path scratch) {
        this.plan = plan;
        this.tuning = tuning;
        this.job = job;
        this.scratch = scratch;
    }

    /** The present version of each that a dataset reads, by the dataset that has its rows. */
    Map<Dataset, ReferenceFile.Version> read() {
        Map<Dataset, ReferenceFile.Version> versions = new LinkedHashMap<>();
        for (ReferenceFile file : plan.references()) {
            if (joinsTo(file).findAny().isPresent()
                    || plan.datasets().stream().anyMatch(it -> file.rows().equals(it.reference()))) {
                versions.put(file.rows(), file.refresh(last -> current(file, last)));
            }
        }
        return versions;
    }

    private Stream<Join> joinsTo(ReferenceFile file) {
        return plan.datasets().stream()
                .flatMap(dataset -> dataset.joins().stream())
                .filter(join -> join.table().equals(file.rows()));
    }

    private ReferenceFile.Version current(ReferenceFile file, ReferenceFile.@Nullable Version last) {
        try {
            Instant now = Instant.now();
            Map<String, Object> stamp = FileStamps.of(file.path());
            boolean isSettled = stamp.values().stream()
                    .noneMatch(it -> it instanceof FileTime time
                            && Duration.between(time.toInstant(), now).abs().compareTo(TICK) < 0);
            if (last != null && last.isSettled() && last.stamp().equals(stamp)) {
                return last;
            }
            if (last != null && last.sha256().equals(hashOf(file.path()))) {
                return new ReferenceFile.Version(last.rows(), last.sha256(), stamp, isSettled);
            }
            ReferenceFile.Version parsed = parse(file, stamp, isSettled);
            if (!FileStamps.of(file.path()).equals(stamp)) {
                throw file.error("changed while it was read. Write it under another name, and then rename it.");
            }
            return parsed;
        } catch (IOException e) {
            throw file.error("cannot be read: " + FeedmillException.reason(e) + ".");
        }
    }

    private static String hashOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Hashes.of(in);
        }
    }

    private ReferenceFile.Version parse(ReferenceFile file, Object stamp, boolean isSettled) throws IOException {
        Path folder = Files.createTempDirectory(scratch, "reference");
        // The rows outlive this import, and several files share the heap with it.
        SpillSpace space =
                new SpillSpace(folder, tuning.heapBudget() / plan.references().size());
        try {
            Dataset rows = file.rows();
            Job own = Job.of(
                    file.path(),
                    Job.factsOf(
                            String.valueOf(file.path().getFileName()),
                            job.facts().importId()),
                    job.monitor());
            Outcome outcome = new Engine(file.plan().with(List.of(Document.stored(rows))), tuning).run(own, folder);
            requireSound(file, outcome);
            RowStore store = new RowStore(space, rows.storedFields());
            Files.copy(outcome.datasets().getFirst(), store);
            store.addresses();
            joinsTo(file).forEach(join -> store.by(join.keys()));
            return new ReferenceFile.Version(store, outcome.report().sha256(), stamp, isSettled);
        } finally {
            space.letGo();
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    /** A row that is left out would quietly give nulls, or hide a second match. */
    private static void requireSound(ReferenceFile file, Outcome outcome) throws IOException {
        Status status = outcome.report().status();
        if (status == Status.DELIVERED
                || (status == Status.PARTIAL && file.plan().maxRejected().isPresent())) {
            return;
        }
        try (ErrorReader errors = new ErrorReader(outcome.errors().orElseThrow())) {
            ImportError first = requireNonNull(errors.next());
            throw file.error("has a fault" + (first.line() > 0 ? " on line " + first.line() : "")
                    + (first.column() == null ? "" : ", in '" + first.column() + "'") + ": " + first.message()
                    + (status == Status.PARTIAL
                            ? " Or set errors.maxRejected in its template, to do without such rows."
                            : ""));
        }
    }
}
