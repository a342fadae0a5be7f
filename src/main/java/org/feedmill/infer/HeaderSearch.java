package org.feedmill.infer;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.feedmill.parse.Headings;

/** Tells a sheet's titles, header and data apart, by where its first rows have words and where values. */
final class HeaderSearch {

    /** So many rows below a line say what its columns hold. */
    static final int WITNESSES = 50;

    /** More rows than this, as full as a header and above it, are data. */
    private static final int MOST_FULL_TITLES = 30;

    private static final Pattern YEAR = Pattern.compile("(?<![\\d.,])(19|20)\\d\\d(?![\\d.,])");
    private static final Pattern NUMBERED_NAME = Pattern.compile("^\\p{L}\\w*$");
    private static final Pattern NO_HEADING = Pattern.compile("\\w@\\w|://|\\d{5}|^n/a$");

    private static final Pattern BRACKETED = Pattern.compile("[\\[(].*[\\])]");
    private static final Pattern BARE_UNIT = Pattern.compile("(?i)(?!n/?a$|null|none)\\D{1,5}");

    private final List<SampleRow> rows;
    private final boolean isGrid;
    private final int usualFilled;

    private HeaderSearch(List<SampleRow> rows, boolean isGrid) {
        this.rows = rows;
        this.isGrid = isGrid;
        // The very fullest row may be a damaged one.
        this.usualFilled = rows.stream()
                .map(SampleRow::filled)
                .sorted(Comparator.reverseOrder())
                .skip(rows.size() > 2 ? 1 : 0)
                .findFirst()
                .orElseThrow();
    }

    /** There must be a row. */
    static Outline outline(List<SampleRow> rows, boolean isGrid) {
        return new HeaderSearch(rows, isGrid).run();
    }

    private Outline run() {
        int proved = provedHeader();
        if (proved >= 0 && !standsInsideTable(proved)) {
            return under(proved, "");
        }
        int first = IntStream.range(0, rows.size())
                .filter(at -> 4 * rows.get(at).filled() >= 3 * usualFilled)
                .findFirst()
                .orElseThrow();
        if (mayHeadWords(first)) {
            return under(
                    first,
                    rows.size() == first + 1
                            ? ""
                            : "No column of numbers or dates proves that line "
                                    + rows.get(first).line() + " is a header. If it is data, set header: false.");
        }
        return new Outline(null, rows.stream().takeWhile(this::isTitle).toList(), List.of(), "");
    }

    /** The fullest row above the data that has words over the columns of values; or -1. */
    private int provedHeader() {
        int best = -1;
        int dataInARow = 0;
        // One row of figures may be a title, as an account's number and balance are.
        for (int at = 0;
                at < Math.min(rows.size(), Headings.MOST_ROWS_SEARCHED) && dataInARow < (best < 0 ? 2 : 1);
                at++) {
            SampleRow row = rows.get(at);
            BitSet columns = isWide(row) ? valueColumns(at) : new BitSet();
            boolean heads = heads(at, columns);
            if (heads
                    && (best < 0
                            || row.filled() + (row.followsBlank() ? 1 : 0)
                                    > rows.get(best).filled())) {
                best = at;
            }
            dataInARow = !heads && columns.intersects(row.values()) ? dataInARow + 1 : 0;
        }
        return best;
    }

    /** In a column of words that turns to figures further down, the last word looks like a heading. */
    private boolean standsInsideTable(int at) {
        int filled = rows.get(at).filled();
        for (int above = at - 1;
                above >= 0 && !rows.get(above + 1).followsBlank() && isWide(rows.get(above));
                above--) {
            if (rows.get(above).values().isEmpty() && rows.get(above).filled() >= filled) {
                return true;
            }
        }
        List<SampleRow> asFull = rows.subList(0, at).stream()
                .filter(row -> row.filled() >= filled)
                .toList();
        // Titles may be labels with their values, which fill two cells.
        return asFull.size() > MOST_FULL_TITLES
                || (filled > 2
                        && asFull.stream().filter(row -> row.values().isEmpty()).count() > 1);
    }

    private boolean isWide(SampleRow row) {
        return 2 * row.filled() > usualFilled;
    }

    private List<SampleRow> below(int at) {
        return rows.subList(at + 1, Math.min(rows.size(), at + 1 + WITNESSES));
    }

    /** The positions at which the rows below have more values than words. */
    private BitSet valueColumns(int at) {
        List<SampleRow> witnesses = below(at).stream()
                .filter(row -> row.filled() > 1 || usualFilled == 1)
                .toList();
        BitSet columns = new BitSet();
        witnesses.forEach(row -> columns.or(row.values()));
        columns.stream()
                .forEach(position -> columns.set(
                        position,
                        witnesses.stream()
                                        .filter(row -> row.values().get(position))
                                        .count()
                                >= witnesses.stream()
                                        .filter(row -> row.hasWordAt(position))
                                        .count()));
        return columns;
    }

    private boolean heads(int at, BitSet valueColumns) {
        SampleRow row = rows.get(at);
        long words = valueColumns.stream().filter(row::hasWordAt).count();
        long numbered = valueColumns.stream()
                .filter(position -> row.values().get(position)
                        && (isAloneWith(YEAR, at, position) || isAloneWith(NUMBERED_NAME, at, position)))
                .count();
        // A series of headings such as 2023, 2024 or V100, V101 looks like values.
        long series = numbered > 1 ? numbered : 0;
        return words + series > row.values().cardinality() - series
                && !row.cells().contains("n/a");
    }

    private boolean isAloneWith(Pattern pattern, int at, int position) {
        return pattern.matcher(rows.get(at).cell(position)).find()
                && below(at).stream()
                        .noneMatch(
                                other -> pattern.matcher(other.cell(position)).find());
    }

    private boolean mayHeadWords(int at) {
        SampleRow row = rows.get(at);
        return row.values().isEmpty()
                && row.cells().stream()
                        .noneMatch(cell -> NO_HEADING.matcher(cell).find())
                && below(at).stream()
                        .filter(other -> !other.cells().equals(row.cells()))
                        .noneMatch(other -> IntStream.range(0, row.cells().size())
                                .anyMatch(position -> row.hasWordAt(position)
                                        && row.cell(position).equals(other.cell(position))));
    }

    /** With no header to part them, only a row that is clearly unlike the data is a title. */
    private boolean isTitle(SampleRow row) {
        BitSet columns = valueColumns(0);
        boolean hasItsValues = 2 * columns.stream().filter(row.values()::get).count() > columns.cardinality();
        boolean isShort = !isGrid
                && 2
                                * below(0).stream()
                                        .filter(other -> other.cells().size()
                                                > row.cells().size())
                                        .count()
                        > below(0).size();
        boolean isLoneWord =
                row.filled() == 1 && usualFilled > 2 && row.values().isEmpty();
        return (!hasItsValues && (isShort || isLoneWord)) || (isShort && endsBeforeValuesOfAll(row));
    }

    private boolean endsBeforeValuesOfAll(SampleRow row) {
        List<SampleRow> later = below(rows.indexOf(row));
        return later.size() > 2
                && later.getFirst().values().stream()
                        .anyMatch(position -> position >= row.cells().size()
                                && later.stream()
                                        .allMatch(other -> other.values().get(position)));
    }

    private Outline under(int header, String doubt) {
        SampleRow row = rows.get(header);
        long longer = below(header).stream()
                .filter(other -> other.extent() > row.cells().size())
                .count();
        if (!isGrid && longer > 1 && 2 * longer > below(header).size()) {
            return new Outline(
                    null,
                    rows.subList(0, header + 1),
                    List.of(),
                    "Line " + row.line()
                            + " has fewer headings than the rows have cells, so the columns go by position.");
        }
        return new Outline(
                row,
                rows.subList(0, header),
                extendsHeader(header + 1) ? List.of(rows.get(header + 1)) : List.of(),
                doubt);
    }

    /** Whether a row gives units, or parts headings that span columns. Data would have a value, or a word in a column of words. */
    private boolean extendsHeader(int at) {
        if (at == rows.size() || rows.get(at).line() != rows.get(at - 1).line() + 1) {
            return false;
        }
        SampleRow row = rows.get(at);
        BitSet columns = valueColumns(at);
        boolean partsHeadings = columns.stream()
                        .mapToObj(rows.get(at - 1)::cell)
                        .filter(heading -> !heading.isEmpty())
                        .distinct()
                        .count()
                < columns.cardinality();
        IntPredicate isUnit = position -> BRACKETED.matcher(row.cell(position)).matches()
                || (columns.get(position)
                        && row.cells().size() > 1
                        && BARE_UNIT.matcher(row.cell(position)).matches());
        return row.values().isEmpty()
                && columns.stream().anyMatch(row::hasWordAt)
                && below(at).stream().noneMatch(other -> columns.stream().anyMatch(other::hasWordAt))
                && IntStream.range(0, row.cells().size())
                        .filter(row::hasWordAt)
                        .allMatch(partsHeadings ? columns::get : isUnit);
    }
}
