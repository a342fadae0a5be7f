package org.feedmill.bench;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The options {@code --only} and {@code --runs}. No names means all contenders. */
public record Choice(List<String> only, @Nullable Integer runs) {
    public static final int USUAL_RUNS = 3;

    public <T> List<T> among(List<T> all, Function<T, String> nameOf) {
        return all.stream().filter(each -> includes(nameOf.apply(each))).toList();
    }

    public int runsOr(int usual) {
        return Objects.requireNonNullElse(runs, usual);
    }

    boolean includes(String contender) {
        return only.isEmpty() || only.contains(contender);
    }
}
