package org.feedmill.parse;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.feedmill.ErrorCode;
import org.feedmill.Type;
import org.feedmill.analyze.Cell;
import org.feedmill.analyze.NativeAnalyzer;
import org.feedmill.analyze.Problem;
import org.feedmill.value.Faults;
import org.feedmill.workbook.CellKind;
import org.jspecify.annotations.Nullable;

/** A cell that the first alternative to read it takes. The others are null. */
record OneOf(CellOptions options, List<Content> alternatives) implements Content {
    private static final Problem NO_DATE =
            Problem.badValue("a cell that is formatted as a date", "Correct its format.");

    @Override
    public List<Integer> slots() {
        return Content.slotsOf(alternatives);
    }

    /** A workbook's plain number is no date that has lost its format, where it may well be a number. */
    private boolean wouldMakeDayOfNumber(int alternative, Cell cell) {
        return alternatives.get(alternative) instanceof Column column
                && NativeAnalyzer.takesForDays(column.type(), cell)
                && alternatives.stream()
                        .anyMatch(other -> other instanceof Column number
                                && (number.type().type() == Type.INTEGER
                                        || number.type().type() == Type.DECIMAL));
    }

    @Override
    public CellReader reader(Workbench bench) {
        return new Reader(this, bench);
    }

    private static final class Reader extends CellReader {
        private final CellReader[] alternatives;
        private final @Nullable Problem[] problems;
        private final OneOf content;
        private CellReader taker;

        Reader(OneOf content, Workbench bench) {
            super(content, bench);
            this.content = content;
            this.alternatives =
                    content.alternatives.stream().map(it -> it.reader(bench)).toArray(CellReader[]::new);
            this.problems = new Problem[alternatives.length];
            this.taker = alternatives[0];
        }

        @Override
        @Nullable
        Problem analyze(Cell cell) {
            clear();
            for (int i = 0; i < alternatives.length; i++) {
                taker = alternatives[i];
                Problem problem = cell.kind() == CellKind.NUMBER && content.wouldMakeDayOfNumber(i, cell)
                        ? NO_DATE
                        : taker.analyze(cell);
                problem = problem != null ? problem : taker.objection(cell);
                // A time that is ambiguous is a time all the same, and no case for the next alternative.
                if (problem == null || problem.code() != ErrorCode.BAD_VALUE) {
                    return problem;
                }
                problems[i] = problem;
                taker.clear();
            }
            return Problem.badValue(
                    Arrays.stream(problems)
                            .map(problem -> requireNonNull(problem).expected())
                            .distinct()
                            .collect(Collectors.joining("; or ")),
                    "Correct the cell, or add an alternative to oneOf.");
        }

        @Override
        void check(Cell cell, Faults faults) {
            taker.check(cell, faults);
        }

        @Override
        void markReached(boolean reached, Faults faults) {
            for (CellReader inner : alternatives) {
                inner.markReached(reached, faults);
            }
        }

        @Override
        boolean endsInFigures() {
            return taker.endsInFigures();
        }
    }
}
