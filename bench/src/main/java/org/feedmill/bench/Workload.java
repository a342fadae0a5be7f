package org.feedmill.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** One job, and the programs that compete at it. */
public interface Workload extends Benchmark {
    Layout layout();

    String title();

    /** Generates the input, unless an earlier run has left it. */
    Path input() throws IOException;

    List<Contender> contenders();

    /** The contenders that all times are divided by. */
    default List<String> baselines() {
        return List.of(FeedmillConvert.NAME, FeedmillFeed.NAME);
    }

    /** What each contender must make, by its name. If this is empty, they must all make the same. */
    default Map<String, Outcome> expectedOutcomes() throws IOException {
        return Map.of();
    }

    /** Runs untimed checks of what good input cannot show, and returns a sentence for each that has passed. */
    default List<String> prove(List<Contender> chosen) throws IOException, InterruptedException {
        return List.of();
    }

    /** For {@link #expectedOutcomes}, where all contenders must make the same. */
    default Map<String, Outcome> forAll(Outcome expected) {
        return contenderNames().stream().collect(Collectors.toMap(name -> name, name -> expected));
    }

    default int usualRuns() {
        return Choice.USUAL_RUNS;
    }

    @Override
    default List<String> contenderNames() {
        return contenders().stream().map(Contender::name).toList();
    }

    @Override
    default String run(Choice choice) throws IOException, InterruptedException {
        List<Contender> chosen = choice.among(contenders(), Contender::name);
        List<String> proofs = prove(chosen);
        Path input = input();
        Map<String, Outcome> expected = expectedOutcomes();
        List<Entrant> entrants = chosen.stream()
                .map(contender -> new Entrant(
                        contender,
                        input,
                        expected.isEmpty() ? null : Objects.requireNonNull(expected.get(contender.name()))))
                .toList();
        return MarkdownReport.of(this, new Race(layout().data()).run(entrants, choice.runsOr(usualRuns())), proofs);
    }
}
