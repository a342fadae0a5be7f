package org.feedmill.bench;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The outcome that all runs agreed on, and each contender's times, in running order. */
record Results(Outcome outcome, int rounds, Map<String, List<Double>> seconds) {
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
