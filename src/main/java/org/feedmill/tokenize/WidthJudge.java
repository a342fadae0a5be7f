package org.feedmill.tokenize;

import java.util.Comparator;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Picks a separator with no template to go by: the one under which the most rows have the same number of cells. */
public final class WidthJudge implements SampleJudge {

    @Override
    public Fit judge(RawBatch sample) {
        Map<Integer, Long> rowsByWidth = IntStream.range(0, sample.rows())
                .filter(row -> sample.kind(row) == RowKind.CELLS && sample.cellCount(row) > 1)
                .boxed()
                .collect(Collectors.groupingBy(sample::cellCount, Collectors.counting()));
        return rowsByWidth.entrySet().stream()
                .map(width -> new Fit(true, width.getValue() << Integer.SIZE | width.getKey()))
                .max(Comparator.naturalOrder())
                .orElse(new Fit(false, 0));
    }

    @Override
    public boolean findsHeaderOfOneCell(RawBatch sample) {
        return false;
    }
}
