package org.feedmill.shape;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.feedmill.ErrorCode;
import org.feedmill.markup.Markup;
import org.feedmill.spill.LongList;
import org.feedmill.spill.Partition;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.feedmill.value.Value;
import org.feedmill.value.ValueText;

/** Rejects the rows that a shape shows only by a match or inside their parent record, and that no parent leads to. Conditions play no part in that. */
final class Orphans {
    private final Run run;

    /** The first repeat that goes by a parent, for each dataset that has one. */
    private final Map<Shelf, RowLevel> matched = new LinkedHashMap<>();

    private final Map<Shelf, List<Reach>> reaches = new HashMap<>();

    /** The parts of its partition that one repeat comes to. */
    private final class Reach {
        private final Partition partition;
        private final LongFunction<ByteSink> keys;
        private final LongList isReached;
        private long count;

        Reach(Range range) {
            this.partition = range.partition(run);
            this.keys = run.store(range.shelf()).keyReader(range.storedKeys());
            this.isReached = new LongList(run.space(), partition.parts());
        }

        void mark(long part) {
            count += 1 - isReached.get(part);
            isReached.set(part, 1);
        }

        boolean hasAll() {
            return count == partition.parts();
        }

        boolean has(long address) {
            return isReached.get(partition.find(keys.apply(address))) != 0;
        }
    }

    private Orphans(Run run) {
        this.run = run;
    }

    static void reject(List<Level> outermost, Run run) {
        Orphans orphans = new Orphans(run);
        outermost.forEach(orphans::findMatches);
        orphans.walk(outermost).run();
        orphans.matched.values().forEach(orphans::rejectUnreached);
    }

    private void findMatches(Level level) {
        if (level instanceof RowLevel rows
                && rows.shelf.isOfFile()
                && !matchOf(rows).isEmpty()) {
            matched.putIfAbsent(rows.shelf, rows);
        }
        level.inner.forEach(this::findMatches);
    }

    private static List<Range.Key> matchOf(RowLevel level) {
        return level.selection.range().keys().stream()
                .filter(key -> key.tie() != Range.Tie.OTHER)
                .sorted(Comparator.comparing(Range.Key::tie))
                .toList();
    }

    private Runnable walk(List<Level> levels) {
        List<Runnable> parts = new ArrayList<>();
        for (Level level : levels) {
            if (level instanceof RowLevel rows && matched.containsKey(rows.shelf)) {
                Reach reach = new Reach(rows.selection.range());
                reaches.computeIfAbsent(rows.shelf, _ -> new ArrayList<>()).add(reach);
                parts.add(rows.selection.afterHops(run, rows.selection.range().withPart(run, reach::mark)));
            }
            Runnable inner = walk(level.inner);
            parts.add(inner.equals(Markup.NOTHING) ? inner : level.loop(run, inner));
        }
        return Markup.inTurn(parts);
    }

    private static String noMatch(RowLevel level, List<Range.Key> match) {
        return "Expected a parent in the shape, where "
                + match.stream()
                        .filter(it -> it.tie() == Range.Tie.MATCH)
                        .map(it -> level.shelf.all().get(it.place()).name() + " = "
                                + it.value().name())
                        .collect(Collectors.joining(" and "))
                + ", but no accepted row has this key. Correct the key, or add or mend the parent.";
    }

    private void rejectUnreached(RowLevel level) {
        List<Reach> all = requireNonNull(reaches.get(level.shelf));
        if (all.stream().anyMatch(Reach::hasAll)) {
            return;
        }
        List<Range.Key> match = matchOf(level);
        Field key = level.cursor.read(match.getFirst().place());
        boolean isMatch = match.getFirst().tie() == Range.Tie.MATCH;
        String message = isMatch
                ? noMatch(level, match)
                : "Expected its '" + key.name() + "' in the shape, but a 'where' leaves that out. Give '" + level.name()
                        + "' the same 'where', with " + key.name() + ". before each name.";
        LongConsumer loader = level.cursor.loader(run);
        new Range(level.shelf)
                .forEach(run, address -> {
                    if (all.stream().noneMatch(reach -> reach.has(address))) {
                        loader.accept(address);
                        Value value = run.row()[key.slot()];
                        run.material()
                                .rejections()
                                .add(
                                        run.origin(level, address).ordinal(),
                                        ErrorCode.NO_MATCH,
                                        isMatch ? key.name() : null,
                                        isMatch && value.isPresent() ? ValueText.excerpt(key.held(), value) : null,
                                        message);
                    }
                })
                .run();
    }
}
