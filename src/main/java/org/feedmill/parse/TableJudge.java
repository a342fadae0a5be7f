package org.feedmill.parse;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.feedmill.ErrorCode;
import org.feedmill.config.Refusal;
import org.feedmill.tokenize.Preamble;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RowKind;
import org.feedmill.tokenize.SampleJudge;
import org.feedmill.tokenize.SheetChoice;
import org.feedmill.value.Faults;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** Tells the tokenizer under which separator the header fits, or else the kinds and widths of the rows. */
public final class TableJudge implements SampleJudge {
    private static final Set<ErrorCode> MISSHAPEN =
            Set.of(ErrorCode.ROW_TOO_SHORT, ErrorCode.ROW_TOO_LONG, ErrorCode.UNKNOWN_FLOW);

    private final Grammar grammar;
    private final List<SoughtTable> headed;
    private @Nullable RecordReader reader;
    private int rowsParsed;
    private int rowsSound;

    public TableJudge(Grammar grammar) {
        this.grammar = grammar;
        this.headed = grammar.rowFormats().stream()
                .filter(RowFormat::hasHeadings)
                .map(SoughtTable::new)
                .toList();
    }

    @Override
    public SheetChoice sheets() {
        return grammar.sheets();
    }

    @Override
    public Fit judge(RawBatch sample) {
        if (headed.isEmpty()) {
            return judgeRows(sample);
        }
        List<Candidate> best =
                headed.stream().map(table -> bestHeader(table, sample)).toList();
        List<Candidate> found =
                best.stream().filter(header -> header.fit.fits()).toList();
        // A header of one cell fits under any separator, so the other tables have to decide.
        boolean fits = found.size() == best.size() || found.stream().anyMatch(header -> header.cells > 1);
        return new Fit(
                fits,
                (fits ? found : best)
                        .stream().mapToLong(header -> header.fit.score()).sum());
    }

    @Override
    public boolean findsHeaderOfOneCell(RawBatch sample) {
        if (grammar.rowFormats().size() > 1
                || headed.isEmpty()
                || headed.get(0).format.places().stream()
                                .filter(place -> !place.optional())
                                .count()
                        > 1) {
            return false;
        }
        Candidate best = bestHeader(headed.get(0), sample);
        return best.fit.fits()
                && best.cells == 1
                && headed.get(0).format.parts().stream().allMatch(part -> part.span() == 1);
    }

    private record Candidate(Fit fit, int cells) {}

    /** The header with the most headings is best, then the earliest, then the widest. */
    private Candidate bestHeader(SoughtTable table, RawBatch sample) {
        Candidate best = new Candidate(new Fit(false, 0), 0);
        for (int row = 0; row < sample.rows(); row++) {
            if (!hasCells(sample, row)) {
                continue;
            }
            HeaderMatch match = table.matcher.match(sample, row);
            Fit fit = match.holdsEveryColumn()
                    ? new Fit(true, ((long) match.headingsFound() << 42) - ((long) row << 31) + sample.cellCount(row))
                    : new Fit(false, match.nearness());
            best = fit.compareTo(best.fit) > 0 ? new Candidate(fit, sample.cellCount(row)) : best;
            if (fit.fits() && !match.lacksOptionalColumn()) {
                break;
            }
        }
        return best;
    }

    private boolean hasCells(RawBatch sample, int row) {
        return sample.kind(row) == RowKind.CELLS && !grammar.file().isEmptyFrom(sample, row, 0);
    }

    /**
     * Each row scores as the table or kind of record that suits it best. A row of one cell would do so under any separator, so it
     * counts only for one that cuts at least half of the rows, or where no row needs cutting.
     */
    private Fit judgeRows(RawBatch sample) {
        List<Layout> layouts = grammar.rowFormats().stream()
                .map(format -> new Layout(format, new Preamble()))
                .toList();
        List<Integer> rows = IntStream.range(0, sample.rows())
                .filter(row -> hasCells(sample, row) && !grammar.file().matchesSkipPattern(sample, row))
                .boxed()
                .toList();
        List<Integer> cut =
                rows.stream().filter(row -> sample.cellCount(row) > 1).toList();
        boolean needsCuts = layouts.stream().anyMatch(layout -> layout.format().varies() || layout.width() > 1);
        Set<Layout> admitting = new HashSet<>();
        long score = 0;
        rowsParsed = 0;
        rowsSound = 0;
        for (int row : needsCuts && 2 * cut.size() < rows.size() ? cut : rows) {
            score += bestScore(layouts, sample, row, admitting);
        }
        // Types tip the scale only where they suit most rows, so that one bad value cannot. Then the most tables with
        // rows win.
        return new Fit(
                score >> 40 > 0, score + admitting.size() + (2 * rowsSound > rowsParsed ? score(false, true) : 0));
    }

    private long bestScore(List<Layout> layouts, RawBatch sample, int row, Set<Layout> admitting) {
        Cells cells = Cells.of(false);
        cells.moveTo(sample, row);
        long best = 0;
        for (Layout layout : layouts) {
            boolean mayBe = (cells.count() > 1 || layout.format().varies() || layout.width() <= 1)
                    && layout.format().signature().marksFit(cells, false, new Value());
            long own = mayBe ? score(layout, sample, row) : 0;
            best = Math.max(best, own);
            if (own >= score(true, false) && !grammar.hasRecords()) {
                admitting.add(layout);
            }
        }
        return best;
    }

    /** The most rows that are admitted are best, then the most that need no padding, then the most that are cut. */
    private long score(Layout layout, RawBatch sample, int row) {
        if (!layout.format().varies()) {
            return score(layout.admitsWidthOf(sample, row), layout.differsOnlyByEmptyCells(sample, row));
        }
        if (reader == null) {
            reader = new RecordReader(grammar, Value.row(grammar.tree().slots().count()));
        }
        try {
            reader.readQuietly(layout, sample, row, 1);
        } catch (Refusal pastALimit) {
            return score(false, false);
        }
        List<Faults.Fault> faults = reader.unheardFaults();
        rowsParsed++;
        rowsSound += faults.isEmpty() ? 1 : 0;
        return score(
                faults.stream()
                        .noneMatch(fault -> MISSHAPEN.contains(fault.error().code())),
                false);
    }

    private static long score(boolean admitted, boolean full) {
        return (admitted ? 1L << 40 : 0) | (full ? 1L << 20 : 0) | 1;
    }
}
