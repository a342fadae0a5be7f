package org.feedmill.infer;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.feedmill.analyze.Cell;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.workbook.CellKind;

/**
 * A row that is not blank, with its cells trimmed.
 *
 * @param text its raw line
 * @param values the positions of the cells that look like a number, a time or a truth, and not like words
 */
record SampleRow(long line, String text, List<String> cells, BitSet values, boolean followsBlank) {
    private static final Pattern LAST_FIGURES = Pattern.compile("[-+(\"\\p{Sc}]{0,4}\\d");

    static SampleRow of(RawBatch batch, int row, boolean followsBlank) {
        List<String> cells = new ArrayList<>();
        BitSet values = new BitSet();
        for (int position = 0; position < batch.cellCount(row); position++) {
            Cell cell = Cell.of(batch.cell(row, position));
            cell.trim();
            cells.add(cell.toString());
            boolean isNative = batch.cellKind(batch.firstCell(row) + position) != CellKind.TEXT;
            values.set(position, !cell.isEmpty() && (isNative || looksLikeValue(cell.toString())));
        }
        return new SampleRow(batch.line(row), batch.rawLine(row), cells, values, followsBlank);
    }

    private static boolean looksLikeValue(String text) {
        return text.chars().filter(Character::isDigit).count()
                        > text.chars().filter(Character::isLetter).count()
                || text.equalsIgnoreCase("true")
                || text.equalsIgnoreCase("false");
    }

    String cell(int position) {
        return position < cells.size() ? cells.get(position) : "";
    }

    boolean hasWordAt(int position) {
        return !cell(position).isEmpty() && !values.get(position);
    }

    int filled() {
        return (int) cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    /** The number of cells up to the last that is filled. */
    int extent() {
        int extent = cells.size();
        while (extent > 0 && cells.get(extent - 1).isEmpty()) {
            extent--;
        }
        return extent;
    }

    /** A pattern for {@code skip}, which also takes the same line with other figures if it has words to be known by. */
    String pattern() {
        String line = text.stripTrailing();
        if (line.chars().noneMatch(Character::isLetter)) {
            return "^" + literal(line) + "\\s*$";
        }
        Matcher figures = LAST_FIGURES.matcher(line);
        boolean endsInFigures =
                figures.find(line.replaceFirst("(?s)\\P{L}++$", "").length());
        return "^" + withAnyFigures(endsInFigures ? line.substring(0, figures.start()) : line)
                + (endsInFigures ? "\\P{L}*$" : "\\s*$");
    }

    /** A pattern that takes any other words in the cell beside this one, as in North Total and South Total. */
    String patternFor(int position, String word) {
        String cell = cell(position);
        return pattern()
                .replace(
                        withAnyFigures(cell),
                        cell.equals(word)
                                ? literal(word)
                                : cell.startsWith(word) ? literal(word) + " .*" : ".* " + literal(word));
    }

    private static String withAnyFigures(String text) {
        return literal(text).replaceAll("\\d+", "\\\\d+");
    }

    private static String literal(String text) {
        return text.replaceAll("[\\\\^$.|?*+()\\[\\]{}]", "\\\\$0");
    }
}
