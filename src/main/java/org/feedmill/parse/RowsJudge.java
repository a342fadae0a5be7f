package org.feedmill.parse;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.feedmill.ErrorCode;
import org.feedmill.config.Refusal;
import org.feedmill.tokenize.Preamble;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.SampleJudge.Fit;
import org.feedmill.value.Faults;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** Scores a sample that has no header. Each row scores as the table or kind of record that suits it best. */
final class RowsJudge {
    private static final Set<ErrorCode> MISSHAPEN =
            Set.of(ErrorCode.ROW_TOO_SHORT, ErrorCode.ROW_TOO_LONG, ErrorCode.UNKNOWN_FLOW);

    // The most rows that are admitted are best, then the most that need no padding, then the most that are tried.
    private static final long ADMITTED = 1L << 40;
    private static final long FULL = 1L << 20;
    private static final long TRIED = 1;

    private final Grammar grammar;
    private @Nullable RecordReader reader;
    private int rowsParsed;
    private int rowsSound;

    RowsJudge(Grammar grammar) {
        this.grammar = grammar;
    }

    /**
     * A row that passes as one cell would do so under any separator. So it counts only for one that has proved itself, by cutting
     * half of the rows to fit or one with an {@code is} cell, or where no row needs cutting.
     */
    Fit judge(RawBatch sample, int[] rows) {
        List<Layout> layouts = grammar.rowFormats().stream()
                .map(format -> new Layout(format, new Preamble()))
                .toList();
        Cells cells = Cells.of(false);
        Set<Layout> admitting = new HashSet<>();
        boolean isProved = layouts.stream().noneMatch(RowsJudge::takesSeveralCells);
        long ofAll = 0;
        long ofCut = 0;
        rowsParsed = 0;
        rowsSound = 0;
        for (int row : rows) {
            cells.moveTo(sample, row);
            long best = 0;
            long bestCut = 0;
            for (Layout layout : layouts) {
                long own = mayBe(layout, cells) ? score(layout, sample, row) : 0;
                best = Math.max(best, own);
                if (cells.count() > 1 && takesSeveralCells(layout)) {
                    bestCut = Math.max(bestCut, own);
                    isProved |= own >= ADMITTED
                            && !layout.format().signature().marks().isEmpty();
                }
                if (own >= ADMITTED && !grammar.hasRecords()) {
                    admitting.add(layout);
                }
            }
            ofAll += best;
            ofCut += bestCut;
        }
        long score = isProved || 2 * (ofCut / ADMITTED) >= rows.length ? ofAll : ofCut;
        // Types tip the scale only where they suit most rows, so that one bad value cannot. Then the most tables with
        // rows win.
        return new Fit(score >= ADMITTED, score + admitting.size() + (2 * rowsSound > rowsParsed ? FULL : 0));
    }

    private static boolean takesSeveralCells(Layout layout) {
        return layout.format().varies() || layout.width() > 1;
    }

    private static boolean mayBe(Layout layout, Cells cells) {
        return (cells.count() > 1 || layout.format().varies() || layout.width() <= 1)
                && layout.format().signature().marksFit(cells, false, new Value());
    }

    private long score(Layout layout, RawBatch sample, int row) {
        if (!layout.format().varies()) {
            return (layout.admitsWidthOf(sample, row) ? ADMITTED : 0)
                    + (layout.differsOnlyByEmptyCells(sample, row) ? FULL : 0)
                    + TRIED;
        }
        if (reader == null) {
            reader = new RecordReader(grammar, Value.row(grammar.tree().slots().count()));
        }
        try {
            reader.readQuietly(layout, sample, row, 1);
        } catch (Refusal _) {
            return TRIED;
        }
        List<Faults.Fault> faults = reader.unheardFaults();
        if (sample.cellCount(row) > 1) {
            rowsParsed++;
            rowsSound += faults.isEmpty() ? 1 : 0;
        }
        return (faults.stream()
                                .anyMatch(fault ->
                                        MISSHAPEN.contains(fault.error().code()))
                        ? 0
                        : ADMITTED)
                + TRIED;
    }
}
