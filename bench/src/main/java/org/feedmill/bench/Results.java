package org.feedmill.bench;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The outcome of the first run, and each contender's times, in running order.
 *
 * @param heldToGenerator whether runs were compared with what the generator expects, and not with each other
 */
record Results(Outcome outcome, boolean heldToGenerator, int rounds, Map<String, List<Double>> seconds) {
    double median(String contender) {
        List<Double> sorted = timesOf(contender).stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    double min(String contender) {
        return Collections.min(timesOf(contender));
    }

    double max(String contender) {
        return Collections.max(timesOf(contender));
    }

    private List<Double> timesOf(String contender) {
        return Objects.requireNonNull(seconds.get(contender), contender);
    }
}
