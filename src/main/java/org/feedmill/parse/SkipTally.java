package org.feedmill.parse;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.feedmill.Report;
import org.feedmill.tokenize.RawBatch;

/** Counts skipped rows by reason, and keeps the first of each as examples. */
public final class SkipTally {
    static final int EXAMPLES = 5;

    private static final class Entry {
        long count;
        final List<Report.Example> examples = new ArrayList<>();
    }

    private final Map<SkipReason, Entry> entries = new EnumMap<>(SkipReason.class);

    public void add(SkipReason reason, RawBatch batch, int row) {
        Entry entry = entry(reason);
        entry.count++;
        if (entry.examples.size() < EXAMPLES) {
            entry.examples.add(example(batch, row));
        }
    }

    public void add(SkipReason reason, long count) {
        if (count > 0) {
            entry(reason).count += count;
        }
    }

    /** Adds the tally of later rows. */
    public void add(SkipTally later) {
        later.entries.forEach((reason, other) -> {
            Entry entry = entry(reason);
            entry.count += other.count;
            other.examples.stream().limit(EXAMPLES - entry.examples.size()).forEach(entry.examples::add);
        });
    }

    public long total() {
        return entries.values().stream().mapToLong(entry -> entry.count).sum();
    }

    public List<Report.Skipped> toReport() {
        List<Report.Skipped> skipped = new ArrayList<>();
        entries.forEach((reason, entry) ->
                skipped.add(new Report.Skipped(reason.label(), entry.count, List.copyOf(entry.examples))));
        return skipped;
    }

    void clear() {
        entries.clear();
    }

    private Entry entry(SkipReason reason) {
        return entries.computeIfAbsent(reason, _ -> new Entry());
    }

    static Report.Example example(RawBatch batch, int row) {
        return new Report.Example(batch.sheet().name(), batch.line(row), batch.excerpt(row));
    }
}
