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
        return table.hasHeader() ? judgeHeader(sample) : judgeWidth(sample);
    }

    /** The earliest header is best, and then the widest. */
    private Fit judgeHeader(RawBatch sample) {
        long nearest = 0;
        for (int row = 0; row < sample.rows(); row++) {
            if (!table.isEmptyFrom(sample, row, 0)) {
                HeaderMatch match = matcher.match(sample, row);
                if (match.holdsEveryColumn()) {
                    return new Fit(true, sample.cellCount(row) - ((long) row << Integer.SIZE));
                }
                nearest = Math.max(nearest, match.nearness());
            }
        }
        return new Fit(false, nearest);
    }

    /** The most rows of the right width are best, and then the most that are cut at all. */
    private Fit judgeWidth(RawBatch sample) {
        long fitting = 0;
        long cut = 0;
        for (int row = 0; row < sample.rows(); row++) {
            if (!table.isEmptyFrom(sample, row, 0) && !table.matchesSkipPattern(sample, row)) {
                boolean fits = sample.cellCount(row) >= table.width() && table.isEmptyFrom(sample, row, table.width());
                fitting += fits ? 1 : 0;
                cut += sample.cellCount(row) > 1 && table.width() > 1 ? 1 : 0;
            }
        }
        return new Fit(fitting > 0, fitting << Integer.SIZE | cut);
    }
}
