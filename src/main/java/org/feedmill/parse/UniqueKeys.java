package org.feedmill.parse;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.analyze.Cell;
import org.feedmill.config.Sheet;
import org.feedmill.spill.KeyIndex;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Faults;
import org.feedmill.value.Utf8;
import org.feedmill.value.Value;
import org.feedmill.value.ValueKeys;

/** The values of a batch's {@code unique} columns: a worker writes them down, and the commit step claims them in order. */
public final class UniqueKeys {
    // Each note has its row, its column, the ends of its key and of its cell's text, which follow each other, and that
    // cell's position.
    private static final int ROW = 0;
    private static final int COLUMN = 1;
    private static final int KEY_END = 2;
    private static final int TEXT_END = 3;
    private static final int POSITION = 4;
    private static final int NOTE = 5;

    private final List<Column> columns;
    private final ByteSink bytes = new ByteSink();
    private int[] notes = {};
    private int end;
    private int claimed;

    UniqueKeys(List<Column> columns) {
        this.columns = columns;
    }

    void clear() {
        bytes.resize(0);
        end = 0;
        claimed = 0;
    }

    void note(int row, Column column, Value value, Cell cell) {
        if (end == notes.length) {
            notes = Arrays.copyOf(notes, 2 * end + NOTE);
        }
        notes[end + ROW] = row;
        notes[end + COLUMN] = column.index();
        notes[end + POSITION] = cell.position();
        bytes.putNumber(column.slot());
        bytes.put(':');
        ValueKeys.write(column.type().type(), value, bytes);
        notes[end + KEY_END] = bytes.size();
        bytes.put(cell.text(), cell.start(), cell.end());
        notes[end + TEXT_END] = bytes.size();
        end += NOTE;
    }

    /** Forgets the notes on the last row. */
    void takeBack(int row) {
        while (end > 0 && notes[end - NOTE + ROW] == row) {
            end -= NOTE;
        }
        bytes.resize(start(end));
    }

    private int start(int note) {
        return note == 0 ? 0 : notes[note - NOTE + TEXT_END];
    }

    /** Claims the values of the faults' row for it, and adds a fault for each that an earlier row has. */
    public void claim(KeyIndex seen, Map<Integer, Sheet> sheets, Faults faults) {
        for (; claimed < end && notes[claimed + ROW] == faults.row(); claimed += NOTE) {
            long earlier = seen.putIfAbsent(
                    bytes.bytes(),
                    start(claimed),
                    notes[claimed + KEY_END],
                    faults.sheet().place(faults.line()));
            if (earlier != KeyIndex.ABSENT) {
                String found = Utf8.excerpt(bytes.bytes(), notes[claimed + KEY_END], notes[claimed + TEXT_END]);
                CellOptions column = columns.get(notes[claimed + COLUMN]).options();
                faults.add(
                        column.rank(),
                        column.label(),
                        found,
                        Stage.PARSE,
                        ErrorCode.CHECK_FAILED,
                        "Expected a unique value, but "
                                + requireNonNull(sheets.get(Sheet.numberAt(earlier)))
                                        .describe(Sheet.lineAt(earlier)) + " has '"
                                + found + "' too. Correct or remove one of the two rows.");
                faults.inCell(faults.sheet().address(notes[claimed + POSITION], faults.line()));
            }
        }
    }
}
