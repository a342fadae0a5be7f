package org.feedmill.parse;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.feedmill.analyze.Cell;
import org.feedmill.analyze.NativeAnalyzer;
import org.feedmill.analyze.Problem;
import org.feedmill.config.BoundedPattern;
import org.feedmill.value.Faults;
import org.feedmill.value.Utf8;
import org.jspecify.annotations.Nullable;

/** A cell that gives a value for each group of a pattern. */
record Split(CellOptions options, BoundedPattern pattern, List<Content> parts) implements Content {

    @Override
    public List<Integer> slots() {
        return Content.slotsOf(parts);
    }

    /** The one part that has a sum, as the amount of {@code 3.50 EUR} is. Null if there are several or none. */
    @Nullable
    Column number() {
        List<Column> numbers = parts.stream()
                .flatMap(part ->
                        part instanceof Column column && column.type().type().addsUp()
                                ? Stream.of(column)
                                : Stream.empty())
                .toList();
        return numbers.size() == 1 ? numbers.getFirst() : null;
    }

    /** The piece of a totals row's cell that {@link #number()} would read. A total may well lack the unit. */
    Cell numberIn(Cell cell) {
        String text = cell.toString();
        MatchResult match = pattern.match(text, cell.line());
        if (match == null) {
            return cell;
        }
        Cell piece = new Cell();
        moveToGroup(piece, cell, text, match, parts.indexOf(number()) + 1);
        piece.trim();
        return piece.isEmpty() ? cell : piece;
    }

    private static void moveToGroup(Cell piece, Cell cell, String text, MatchResult match, int group) {
        piece.moveInto(cell, offset(cell, text, match.start(group)), offset(cell, text, match.end(group)));
    }

    /** A group that took no part in the match is at -1, and so comes out empty. */
    private static int offset(Cell cell, String text, int index) {
        return Utf8.skip(cell.text(), cell.start(), cell.end(), text.codePointCount(0, Math.max(index, 0)));
    }

    @Override
    public CellReader reader(Workbench bench) {
        return new Reader(this, bench);
    }

    private static final class Reader extends CellReader {
        private final BoundedPattern pattern;
        private final Problem noMatch;
        private final CellReader[] parts;
        private final Cell[] pieces;

        Reader(Split content, Workbench bench) {
            super(content, bench);
            this.pattern = content.pattern;
            this.noMatch = Problem.badValue(
                    "text that matches " + pattern.pattern(), "Correct the cell, or the column's split.");
            this.parts = content.parts.stream().map(part -> part.reader(bench)).toArray(CellReader[]::new);
            this.pieces = content.parts.stream().map(part -> new Cell()).toArray(Cell[]::new);
        }

        @Override
        @Nullable
        Problem analyze(Cell cell) {
            Problem unsound = NativeAnalyzer.objectionAsText(cell);
            if (unsound != null) {
                return unsound;
            }
            String text = cell.toString();
            MatchResult match = pattern.match(text, cell.line());
            if (match == null) {
                return noMatch;
            }
            for (int i = 0; i < parts.length; i++) {
                moveToGroup(pieces[i], cell, text, match, i + 1);
                Problem problem = parts[i].trimsToNothing(pieces[i]) ? null : parts[i].analyze(pieces[i]);
                if (problem != null) {
                    return new Problem(
                            problem.code(),
                            "'" + parts[i].options.label() + "' to be " + problem.expected(),
                            problem.advice());
                }
            }
            return null;
        }

        @Override
        void check(Cell cell, Faults faults) {
            for (int i = 0; i < parts.length; i++) {
                if (parts[i].isEmpty(pieces[i])) {
                    parts[i].readEmpty(pieces[i], faults);
                } else {
                    parts[i].check(pieces[i], faults);
                }
            }
        }

        @Override
        void markReached(boolean reached, Faults faults) {
            for (CellReader inner : parts) {
                inner.markReached(reached, faults);
            }
        }

        @Override
        boolean endsInFigures() {
            int last = parts.length - 1;
            while (last > 0 && pieces[last].isEmpty()) {
                last--;
            }
            return parts[last].endsInFigures();
        }
    }
}
