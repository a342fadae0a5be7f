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
import org.jspecify.annotations.Nullable;

/** Runs contenders over one input, and holds each run to what is expected of it, or else to the first run. */
final class Race {
    private static final Invocation SYNC = new Invocation(List.of("sync"), Map.of(), Set.of(0));

    private record Reference(String source, Outcome outcome) {}

    private final Path input;
    private final Path scratch;
    private final Map<String, Outcome> expected;
    private @Nullable Reference first;

    Race(Path input, Path scratch, Map<String, Outcome> expected) {
        this.input = input;
        this.scratch = scratch;
        this.expected = expected;
    }

    /** Rounds are interleaved, so that a slow spell of the machine does not fall on one contender. */
    Results run(List<Contender> contenders, int rounds) throws IOException, InterruptedException {
        Map<String, List<Double>> seconds = new LinkedHashMap<>();
        for (int round = 1; round <= rounds; round++) {
            for (Contender contender : contenders) {
                double time = runOnce(contender);
                System.err.printf(Locale.ROOT, "round %d of %d: %s %.2f s%n", round, rounds, contender.name(), time);
                seconds.computeIfAbsent(contender.name(), name -> new ArrayList<>())
                        .add(time);
            }
        }
        return new Results(Objects.requireNonNull(first).outcome(), !expected.isEmpty(), rounds, seconds);
    }

    /** A run that fails or disagrees keeps its folder, as evidence. */
    private double runOnce(Contender contender) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(scratch, "run-" + contender.name() + "-");
        Invocation invocation = contender.prepare(input, folder);
        levelPageCache(folder);
        double seconds = invocation.run(folder);
        checkAgreement(contender.name(), contender.outcome(folder), folder);
        PathUtils.deleteDirectory(folder);
        return seconds;
    }

    /** Everyone starts with the input cached, and with no dirty pages that an fsync would have to wait for. */
    private void levelPageCache(Path folder) throws IOException, InterruptedException {
        Files.copy(input, OutputStream.nullOutputStream());
        SYNC.run(folder);
    }

    private void checkAgreement(String contender, Outcome outcome, Path folder) {
        if (first == null) {
            first = new Reference(contender, outcome);
        }
        Reference reference = expected.isEmpty()
                ? first
                : new Reference("the generator", Objects.requireNonNull(expected.get(contender), contender));
        if (!outcome.equals(reference.outcome())) {
            throw new BenchException("outputs disagree: %s gave %s, but %s gave %s; see %s"
                    .formatted(
                            reference.source(), reference.outcome().describe(), contender, outcome.describe(), folder));
        }
    }
}
