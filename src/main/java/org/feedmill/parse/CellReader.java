package org.feedmill.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.Type;
import org.feedmill.analyze.Cell;
import org.feedmill.analyze.Problem;
import org.feedmill.value.Faults;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** Reads cells of one content into one thread's slots. */
abstract class CellReader {
    final CellOptions options;

    private final boolean trims;
    private final byte[][] nulls;
    private final Value[] slots;

    CellReader(Content content, Workbench bench) {
        this.options = content.options();
        this.trims = options.trims();
        this.nulls = options.nulls().stream().map(text -> text.getBytes(UTF_8)).toArray(byte[][]::new);
        this.slots = bench.slots(content.slots());
    }

    /** Reads a cell that is not empty by its type alone, and gives null if that worked. It reports nothing. */
    abstract @Nullable Problem analyze(Cell cell);

    /** Makes the checks on a cell that has just been analyzed. */
    abstract void check(Cell cell, Faults faults);

    /** Whether the cell last read ends in a number, date or time, which would be another if it were cut. */
    abstract boolean endsInFigures();

    static boolean endsInFigures(Type type) {
        return type.isNumber() || type.isTemporal();
    }

    /** Why an analyzed cell is no case for this alternative, or null if it is. */
    @Nullable
    Problem objection(Cell cell) {
        return null;
    }

    final void read(Cell cell, Faults faults) {
        if (trimsToNothing(cell)) {
            readEmpty(cell, faults);
            return;
        }
        Problem problem = analyze(cell);
        if (problem == null) {
            check(cell, faults);
        } else {
            fail(problem, cell, faults);
        }
    }

    /** Trims the cell if that is wanted, and says whether it stands for no value. */
    final boolean trimsToNothing(Cell cell) {
        if (trims) {
            cell.trim();
        }
        return isEmpty(cell);
    }

    final boolean isEmpty(Cell cell) {
        for (byte[] spelling : nulls) {
            if (cell.is(spelling)) {
                return true;
            }
        }
        return cell.isEmpty();
    }

    /** Tells the {@code equals} of the columns in it that the row has them, or that the file lacks them. */
    abstract void markReached(boolean reached, Faults faults);

    void readEmpty(Cell cell, Faults faults) {
        if (options.required()) {
            spoil();
            faults.add(
                    options.rank(),
                    options.label(),
                    null,
                    Stage.PARSE,
                    ErrorCode.MISSING_VALUE,
                    "Expected a value, but the cell is empty. Fill it in, or give the column a default.");
            faults.inCell(cell.address());
        } else {
            clear();
        }
        markReached(true, faults);
    }

    final void fail(Problem problem, Cell cell, Faults faults) {
        spoil();
        options.report(problem, cell, faults);
    }

    final void clear() {
        for (Value slot : slots) {
            slot.setNull();
        }
    }

    private void spoil() {
        for (Value slot : slots) {
            slot.setFaulty();
        }
    }
}
