package org.feedmill.workbook;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.feedmill.config.Limits;
import org.feedmill.config.Sheet;
import org.feedmill.unpack.Allowance;
import org.feedmill.unpack.Damage;

/** Repeats the first cell of each merged range in its other cells, as the rows go by. */
final class MergedRanges {
    private static final int BYTES_PER_RANGE = 40;

    private record Open(Range range, SheetCell first) {}

    private final Limits limits;
    private final Allowance allowance;
    private final Queue<Range> waiting = new PriorityQueue<>(Comparator.comparingInt(Range::firstRow));
    private final List<Open> open = new ArrayList<>();

    MergedRanges(Limits limits, Allowance allowance) {
        this.limits = limits;
        this.allowance = allowance;
    }

    void add(Range range) {
        if (waiting.size() >= limits.held() / BYTES_PER_RANGE) {
            throw limits.keepsTooMany("merged ranges");
        }
        waiting.add(range);
    }

    /** Whether a value of an earlier row reaches this one. */
    boolean fills(int row) {
        return open.stream()
                .anyMatch(it -> it.range.lastRow() >= row && it.first.text().size() > 0);
    }

    void fill(SheetRows rows, int row) {
        if (open.isEmpty() && waiting.isEmpty()) {
            return;
        }
        open.removeIf(it -> it.range.lastRow() < row);
        while (!waiting.isEmpty() && waiting.element().firstRow() <= row) {
            Range range = waiting.remove();
            SheetCell first = rows.newCell();
            first.set(rows.reach(range.firstColumn()));
            open.add(new Open(range, first));
            if (open.size() > Sheet.MOST_COLUMNS) {
                throw Damage.of(Workbook.THING, "merged ranges overlap in row " + rows.line());
            }
        }
        for (Open it : open) {
            allowance.spend(Math.max(1, it.range.lastColumn() - it.range.firstColumn()));
            for (int column = it.range.firstColumn(); column <= it.range.lastColumn(); column++) {
                rows.reach(column).set(it.first);
                if (column > it.range.firstColumn()) {
                    rows.cell(column).markEcho();
                }
                rows.count(it.first);
            }
        }
    }
}
