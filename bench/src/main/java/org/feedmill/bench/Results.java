package org.feedmill.bench;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * The outcome of the first run, and each contender's times, in running order.
 *
 * @param heldToGenerator whether runs were compared with what the generator expects, and not with each other
 */
public record Results(Outcome outcome, boolean heldToGenerator, int rounds, Map<String, List<Double>> seconds) {
    public double median(String contender) {
        List<Double> sorted = timesOf(contender).stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    /** The cells "seconds" and "min-max" of a table. */
    public String timeCells(String contender) {
        List<Double> times = timesOf(contender);
        return String.format(
                Locale.ROOT, "%.2f | %.2f-%.2f", median(contender), Collections.min(times), Collections.max(times));
    }

    private List<Double> timesOf(String contender) {
        return Objects.requireNonNull(seconds.get(contender), contender);
    }
}
