package org.feedmill.parse;

import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.SampleJudge;

/** Tells the tokenizer under which separator the header fits, or else the number of columns. */
public final class TableJudge implements SampleJudge {
    private final Table table;
    private final HeaderMatch.Matcher matcher;

    public TableJudge(Table table) {
        this.table = table;
        this.matcher = new HeaderMatch.Matcher(table);
    }

    @Override
    public Fit judge(RawBatch sample) {
        return table.hasHeader() ? bestHeader(sample).fit : judgeWidth(sample);
    }

    @Override
    public boolean findsHeaderOfOneCell(RawBatch sample) {
        if (!table.hasHeader()
                || table.columns().stream().filter(column -> !column.optional()).count() > 1) {
            return false;
        }
        Candidate best = bestHeader(sample);
        return best.fit.fits() && best.cells == 1;
    }

    private record Candidate(Fit fit, int cells) {}

    /** The header with the most headings is best, then the earliest, then the widest. */
    private Candidate bestHeader(RawBatch sample) {
        Candidate best = new Candidate(new Fit(false, 0), 0);
        for (int row = 0; row < sample.rows(); row++) {
            if (table.isEmptyFrom(sample, row, 0)) {
                continue;
            }
            HeaderMatch match = matcher.match(sample, row);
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

    /** The most rows that the table admits are best, then the most that need no padding, then the most that are cut. */
    private Fit judgeWidth(RawBatch sample) {
        Layout layout = new Layout(table);
        long admitted = 0;
        long full = 0;
        long cut = 0;
        for (int row = 0; row < sample.rows(); row++) {
            int cells = sample.cellCount(row);
            boolean cutEnough = cells >= Math.min(2, table.width());
            if (cutEnough && !table.isEmptyFrom(sample, row, 0) && !table.matchesSkipPattern(sample, row)) {
                cut++;
                admitted += layout.admitsWidthOf(sample, row) ? 1 : 0;
                full += layout.differsOnlyByEmptyCells(sample, row) ? 1 : 0;
            }
        }
        return new Fit(admitted > 0, admitted << 40 | full << 20 | cut);
    }
}
