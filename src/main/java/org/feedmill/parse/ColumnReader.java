package org.feedmill.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.analyze.Analyzer;
import org.feedmill.analyze.Cell;
import org.feedmill.analyze.Clues;
import org.feedmill.analyze.Problem;
import org.feedmill.value.Faults;
import org.feedmill.value.Value;

/** Reads and checks one column's cells for one worker. */
final class ColumnReader {
    private final Column column;
    private final Value into;
    private final boolean trims;
    private final byte[][] nulls;
    private final Check[] checks;
    private final Clues clues = new Clues();
    private final Analyzer analyzer;

    ColumnReader(Column column, Value slot) {
        this.into = slot;
        this.column = column;
        this.trims = column.trims();
        this.nulls = column.nulls().stream().map(text -> text.getBytes(UTF_8)).toArray(byte[][]::new);
        this.checks = column.checks().toArray(Check[]::new);
        this.analyzer = column.type().analyzer(clues);
    }

    Clues clues() {
        return clues;
    }

    /** Whether the cell stands for no value. */
    boolean isEmpty(Cell cell) {
        for (byte[] spelling : nulls) {
            if (cell.is(spelling)) {
                return true;
            }
        }
        return cell.isEmpty();
    }

    /** Reads a cell that is not empty by its type alone, and says whether that worked. */
    boolean analyze(Cell cell, Value value) {
        return analyzer.read(cell, value) == null;
    }

    /** Moves the cursor to a cell of its row, and reads that. */
    void read(Cell cell, int start, int end, Faults faults) {
        if (trims) {
            cell.moveToTrimmed(start, end);
        } else {
            cell.moveTo(start, end);
        }
        if (isEmpty(cell)) {
            readEmpty(faults);
            return;
        }
        Problem problem = analyzer.read(cell, into);
        if (problem != null) {
            into.setFaulty();
            report(problem, cell, faults);
            return;
        }
        for (Check check : checks) {
            if (into.isPresent() && !check.holds().test(cell, into)) {
                report(check.problem(), cell, faults);
            }
        }
    }

    void readEmpty(Faults faults) {
        Value fallback = column.fallback();
        if (fallback != null) {
            into.set(fallback);
        } else if (column.required()) {
            into.setFaulty();
            faults.add(
                    column.index(),
                    column.label(),
                    null,
                    Stage.PARSE,
                    ErrorCode.MISSING_VALUE,
                    "Expected a value, but the cell is empty. Fill it in, or give the column a default.");
        } else {
            into.setNull();
        }
    }

    private void report(Problem problem, Cell cell, Faults faults) {
        String found = cell.excerpt();
        faults.add(column.index(), column.label(), found, Stage.PARSE, problem.code(), problem.message(found));
    }
}
