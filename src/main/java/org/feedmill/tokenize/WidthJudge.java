package org.feedmill.tokenize;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Picks a separator with no template to go by: the one under which the most rows have the same number of cells. */
public final class WidthJudge implements SampleJudge {
    private static final Pattern NUMBER_WITH_COMMA = Pattern.compile("[-+]?\\d[\\d.]*,\\d+");

    @Override
    public Fit judge(RawBatch sample) {
        List<Integer> rows = IntStream.range(0, sample.rows())
                .filter(row -> sample.kind(row) == RowKind.CELLS
                        && !sample.rawLine(row).isBlank())
                .boxed()
                .toList();
        List<Integer> cut =
                rows.stream().filter(row -> sample.cellCount(row) > 1).toList();
        if (cut.isEmpty() || (sample.cellCount(rows.get(0)) == 1 && isOneColumn(sample, rows, cut))) {
            // All titles so far, or one column: a longer sample shows which, and the first candidate cuts nothing.
            return new Fit(false, 0);
        }
        // A comma may be a decimal mark or stand in a sentence, which the other separators seldom do.
        Map<Integer, Long> weights = cut.stream()
                .collect(Collectors.groupingBy(
                        sample::cellCount, Collectors.summingLong(row -> hidesSeparator(sample, row) ? 1 : 2)));
        long score = weights.entrySet().stream()
                .mapToLong(width -> width.getValue() << Integer.SIZE | width.getKey())
                .max()
                .orElseThrow();
        return new Fit(sample.rows() != SeparatorSearch.SHORT_SAMPLE || 2 * cut.size() > rows.size(), score);
    }

    /** Under a first row of one cell: whether only stray rows are cut, or only numbers at their decimal commas. */
    private static boolean isOneColumn(RawBatch sample, List<Integer> rows, List<Integer> cut) {
        int fromFirstCut = rows.size() - rows.indexOf(cut.get(0));
        return 2 * cut.size() <= fromFirstCut
                || cut.size() == 1
                || cut.stream()
                        .allMatch(row -> NUMBER_WITH_COMMA
                                .matcher(sample.rawLine(row).strip())
                                .matches());
    }

    private static boolean hidesSeparator(RawBatch sample, int row) {
        return IntStream.range(0, sample.cellCount(row))
                .anyMatch(position ->
                        StringUtils.containsAny(sample.cell(row, position).strip(), ';', '\t', '|'));
    }

    @Override
    public boolean findsHeaderOfOneCell(RawBatch sample) {
        return false;
    }
}
