package org.feedmill.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.feedmill.config.Limits;
import org.feedmill.expression.Fold;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * The aggregates under one record, or under the file, and the checks that wait for them. Where the record spans batches,
 * each worker gathers a part, and the commit step adds the later parts to the first.
 */
public final class Totals {
    private static final int GROUP_BYTES = 200;

    /** One aggregate. */
    private static final class Groups {
        @Nullable
        Fold ofAll;

        @Nullable
        Map<String, Fold> byKey;

        /** Some record's group is unknown, and so is every group's result. */
        boolean faulty;
    }

    private final Kind kind;
    private final List<Supplier<Fold>> makers;
    private final Groups[] aggregates;
    private final long ordinal;
    private final long line;
    private final boolean continues;
    private final List<Checker.Waiting> waiting = new ArrayList<>();
    private @Nullable Map<Integer, Checker.Waiting> latest;
    private boolean closed;
    private long held;
    private Totals first = this;

    Totals(Kind kind, List<Supplier<Fold>> makers, long ordinal, long line, boolean continues) {
        this.kind = kind;
        this.makers = makers;
        this.aggregates = new Groups[makers.size()];
        Arrays.setAll(aggregates, place -> new Groups());
        this.ordinal = ordinal;
        this.line = line;
        this.continues = continues;
    }

    /** The key is empty if the aggregate has no groups, and null if it could not be read. */
    void add(int place, @Nullable String key, Value value) {
        if (key == null) {
            aggregates[place].faulty = true;
        } else {
            Fold fold = fold(place, key);
            held += fold.add(value);
        }
    }

    private Fold fold(int place, String key) {
        Groups groups = aggregates[place];
        if (key.isEmpty()) {
            if (groups.ofAll == null) {
                groups.ofAll = makers.get(place).get();
            }
            return groups.ofAll;
        }
        if (groups.byKey == null) {
            groups.byKey = new HashMap<>();
        }
        return groups.byKey.computeIfAbsent(key, _ -> {
            held += GROUP_BYTES + key.length();
            return makers.get(place).get();
        });
    }

    void show(int place, @Nullable String key, Fold ofNothing, Value into) {
        Groups groups = first.aggregates[place];
        if (key == null || groups.faulty) {
            into.setFaulty();
        } else {
            Fold fold = groups.byKey == null ? groups.ofAll : groups.byKey.get(key);
            (fold == null ? ofNothing : fold).show(into);
        }
    }

    /** Takes in the next part, which from then on shows the whole. */
    void absorb(Totals part) {
        for (int place = 0; place < aggregates.length; place++) {
            Groups later = part.aggregates[place];
            aggregates[place].faulty |= later.faulty;
            Map<String, Fold> folds =
                    later.ofAll != null ? Map.of("", later.ofAll) : Objects.requireNonNullElse(later.byKey, Map.of());
            for (Map.Entry<String, Fold> group : folds.entrySet()) {
                Fold fold = fold(place, group.getKey());
                held += fold.addAll(group.getValue());
            }
        }
        part.waiting.forEach(this::await);
        closed = part.closed;
        part.first = this;
    }

    /** Where each of many records states the same total, the first stands for them all. */
    void await(Checker.Waiting check) {
        if (latest == null) {
            latest = new HashMap<>();
        }
        Checker.Waiting before = latest.get(check.check());
        if (before != null && check.repeats(before)) {
            return;
        }
        latest.put(check.check(), check);
        waiting.add(check);
        held += check.heapSize();
    }

    List<Checker.Waiting> waiting() {
        return waiting;
    }

    void close() {
        closed = true;
    }

    void requireWithin(Limits limits) {
        if (held > limits.held()) {
            throw limits.holdsTooMuch(line);
        }
    }

    /** Whether it has seen its record from start to end. */
    public boolean isWhole() {
        return closed && !continues;
    }

    /** Tells its record from all others in the file. */
    public long ordinal() {
        return ordinal;
    }

    Kind kind() {
        return kind;
    }

    boolean continues() {
        return continues;
    }

    long held() {
        return held;
    }
}
