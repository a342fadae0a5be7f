package org.feedmill.value;

import java.util.ArrayList;
import java.util.List;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Stage;
import org.feedmill.config.Sheet;
import org.jspecify.annotations.Nullable;

/** The faults that the stages find in the rows of one batch, in the order found. */
public final class Faults {
    /** The rank of a fault that comes before those of the columns. */
    public static final int FIRST = -1;

    /** The rank of a fault that belongs to no column, and so follows those that do. */
    public static final int LAST = Integer.MAX_VALUE;

    /** The rank of a fault that only passes on another row's, and that a rejected parent makes needless. */
    public static final int BORROWED = LAST - 1;

    /** An error, its row in the batch, and its rank among that row's errors. */
    public record Fault(int row, int rank, ImportError error) {}

    private final List<Fault> faults = new ArrayList<>();
    private int row;
    private Sheet sheet = Sheet.NONE;
    private long line;
    private int before;

    public void startRow(int newRow, Sheet newSheet, long newLine) {
        sheet = newSheet;
        row = newRow;
        line = newLine;
        before = faults.size();
    }

    public int row() {
        return row;
    }

    public Sheet sheet() {
        return sheet;
    }

    public long line() {
        return line;
    }

    /** Forgets the faults of the row at hand. */
    public void takeBackRow() {
        faults.subList(before, faults.size()).clear();
    }

    /** Rejects the row for a faulty value that it took from another record, unless it has a fault of its own. */
    public void addIfUnexplained(String column, Stage stage) {
        if (rowIsSound()) {
            add(
                    BORROWED,
                    column,
                    null,
                    stage,
                    ErrorCode.BAD_VALUE,
                    "The row needs '" + column
                            + "', which depends on another record that has a fault, or on times with and without an offset. Correct those records.");
        }
    }

    public boolean rowIsSound() {
        return faults.size() == before;
    }

    public void add(
            int rank, @Nullable String column, @Nullable String value, Stage stage, ErrorCode code, String message) {
        faults.add(
                new Fault(row, rank, new ImportError(sheet.name(), line, null, column, value, stage, code, message)));
    }

    /** Gives the fault just added the address of its cell, if it has one. */
    public void inCell(@Nullable String address) {
        if (address != null) {
            Fault fault = faults.getLast();
            faults.set(faults.size() - 1, new Fault(fault.row, fault.rank, fault.error.inCell(address)));
        }
    }

    /** Says of each fault from this place in {@link #all()} on which item of a list it is in. */
    public void nameItem(int from, long number, String list) {
        for (int i = from; i < faults.size(); i++) {
            Fault fault = faults.get(i);
            ImportError error = fault.error;
            String message = "Item " + number + " of '" + list + "': " + error.message();
            faults.set(
                    i,
                    new Fault(
                            fault.row,
                            fault.rank,
                            new ImportError(
                                    error.table(),
                                    error.line(),
                                    error.cell(),
                                    error.column(),
                                    error.value(),
                                    error.stage(),
                                    error.code(),
                                    message)));
        }
    }

    public int countInRow() {
        return faults.size() - before;
    }

    public List<Fault> all() {
        return faults;
    }

    public void clear() {
        faults.clear();
        before = 0;
    }
}
