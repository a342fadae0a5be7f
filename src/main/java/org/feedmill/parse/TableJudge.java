package org.feedmill.parse;

import java.util.List;
import java.util.stream.IntStream;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RowKind;
import org.feedmill.tokenize.SampleJudge;
import org.feedmill.tokenize.SheetChoice;

/** Tells the tokenizer under which separator the header fits, or else the kinds and widths of the rows. */
public final class TableJudge implements SampleJudge {

    private final Grammar grammar;
    private final List<SoughtTable> headed;
    private final RowsJudge unheaded;

    public TableJudge(Grammar grammar) {
        this.grammar = grammar;
        this.unheaded = new RowsJudge(grammar);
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
            return unheaded.judge(
                    sample,
                    IntStream.range(0, sample.rows())
                            .filter(row ->
                                    hasCells(sample, row) && !grammar.file().matchesSkipPattern(sample, row))
                            .toArray());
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
}
