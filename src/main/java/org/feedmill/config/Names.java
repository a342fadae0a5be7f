package org.feedmill.config;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Helps with a misspelt name. */
public final class Names {
    private static final int MOST_LISTED = 40;
    private static final int COMPARED_LENGTH = 100;

    private Names() {}

    /** The candidate that takes the fewest edits to reach, whatever the letter case. */
    public static Optional<String> nearest(String name, Collection<String> candidates) {
        LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
        String wanted = comparable(name);
        return candidates.stream()
                .min(Comparator.comparingInt((String candidate) -> distance.apply(wanted, comparable(candidate)))
                        .thenComparing(Comparator.naturalOrder()));
    }

    /** The message for a name that is not among the valid ones. */
    public static String unknown(String kind, String name, Collection<String> valid) {
        String hint = nearest(name, valid)
                .map(nearest -> " Did you mean '" + nearest + "'?")
                .orElse("");
        String all = valid.size() > 1 && valid.size() <= MOST_LISTED
                ? " Valid here: " + String.join(", ", new TreeSet<>(valid)) + "."
                : "";
        return "unknown " + kind + " '" + name + "'." + hint + all;
    }

    private static String comparable(String name) {
        return name.substring(0, Math.min(name.length(), COMPARED_LENGTH)).toLowerCase(Locale.ROOT);
    }
}
