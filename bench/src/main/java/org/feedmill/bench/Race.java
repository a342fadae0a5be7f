package org.feedmill.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.io.file.PathUtils;
import org.feedmill.bench.live.Folders;
import org.jspecify.annotations.Nullable;

/** Runs contenders over their inputs, and holds each run to what is expected of it, or else to the first run. */
public final class Race {
    private static final Invocation SYNC = new Invocation(List.of("sync"), Map.of(), Set.of(0));

    private record Reference(String source, Outcome outcome) {}

    private final Path scratch;
    private @Nullable Reference first;

    public Race(Path scratch) {
        this.scratch = scratch;
    }

    /** Rounds are interleaved, so that a slow spell of the machine does not fall on one contender. */
    public Results run(List<Entrant> entrants, int rounds) throws IOException, InterruptedException {
        Map<String, List<Double>> seconds = new LinkedHashMap<>();
        for (int round = 1; round <= rounds; round++) {
            for (Entrant entrant : entrants) {
                Contender contender = entrant.contender();
                double time = runOnce(entrant);
                System.err.printf(Locale.ROOT, "round %d of %d: %s %.2f s%n", round, rounds, contender.name(), time);
                seconds.computeIfAbsent(contender.name(), name -> new ArrayList<>())
                        .add(time);
            }
        }
        return new Results(
                Objects.requireNonNull(first).outcome(), entrants.get(0).expected() != null, rounds, seconds);
    }

    /** A run that fails or disagrees keeps its folder, as evidence. */
    private double runOnce(Entrant entrant) throws IOException, InterruptedException {
        Contender contender = entrant.contender();
        Path folder = Files.createTempDirectory(scratch, "run-" + contender.name() + "-");
        Invocation invocation = contender.prepare(entrant.input(), folder);
        levelPageCache(entrant.input(), folder);
        double seconds = invocation.run(folder);
        checkAgreement(contender.name(), entrant.expected(), contender.outcome(folder), folder);
        PathUtils.deleteDirectory(folder);
        return seconds;
    }

    /** Everyone starts with the input cached, and with no dirty pages that an fsync would have to wait for. */
    private static void levelPageCache(Path input, Path folder) throws IOException, InterruptedException {
        for (Path file : Folders.filesUnder(input)) {
            Files.copy(file, OutputStream.nullOutputStream());
        }
        SYNC.run(folder);
    }

    private void checkAgreement(String contender, @Nullable Outcome expected, Outcome outcome, Path folder) {
        if (first == null) {
            first = new Reference(contender, outcome);
        }
        Reference reference = expected == null ? first : new Reference("the generator", expected);
        if (!outcome.equals(reference.outcome())) {
            throw new BenchException("outputs disagree: %s gave %s, but %s gave %s; see %s"
                    .formatted(
                            reference.source(), reference.outcome().describe(), contender, outcome.describe(), folder));
        }
    }
}
