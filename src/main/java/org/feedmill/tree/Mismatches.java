package org.feedmill.tree;

import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import org.feedmill.ImportError;

/** The first of the errors that refuse a file without stopping its reading, in file order however they are found. */
public final class Mismatches {
    private static final int MOST = 100;

    private record Ranked(int rank, ImportError error) {}

    private final TreeSet<Ranked> first = new TreeSet<>(Comparator.comparingLong((Ranked it) -> it.error.line())
            .thenComparingInt(Ranked::rank)
            .thenComparing(it -> it.error.message())
            .thenComparing(it -> String.valueOf(it.error.table())));

    public void add(int rank, ImportError error) {
        first.add(new Ranked(rank, error));
        if (first.size() > MOST) {
            first.pollLast();
        }
    }

    public void add(Mismatches other) {
        other.first.forEach(it -> add(it.rank, it.error));
    }

    public void clear() {
        first.clear();
    }

    public List<ImportError> errors() {
        return first.stream().map(Ranked::error).toList();
    }
}
