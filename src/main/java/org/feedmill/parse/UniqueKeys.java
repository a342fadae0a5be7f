package org.feedmill.parse;

import java.io.IOException;
import java.util.Arrays;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.spill.KeyIndex;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Faults;
import org.feedmill.value.Value;
import org.feedmill.value.ValueOrder;

/** The values of a batch's {@code unique} columns: a worker writes them down, and the commit step claims them in order. */
public final class UniqueKeys {
    private final Column[] columns;
    private final ByteSink keys = new ByteSink();
    /** The start and end of each row's keys, column by column. An empty key stands for no value. */
    private int[] bounds = {};

    public UniqueKeys(Table table) {
        this.columns = table.columns().stream().filter(Column::unique).toArray(Column[]::new);
    }

    public void startBatch(int rows) {
        keys.resize(0);
        if (bounds.length < 2 * rows * columns.length) {
            bounds = new int[2 * rows * columns.length];
        }
        Arrays.fill(bounds, 0);
    }

    public void note(int row, Value[] slots) {
        for (int i = 0; i < columns.length; i++) {
            Value value = slots[columns[i].index()];
            if (value.isPresent()) {
                int entry = 2 * (row * columns.length + i);
                bounds[entry] = keys.size();
                keys.putNumber(i);
                keys.put(':');
                ValueOrder.writeKey(columns[i].type().type(), value, keys);
                bounds[entry + 1] = keys.size();
            }
        }
    }

    /** Claims a row's values for it, and adds a fault for each that an earlier row has. */
    public void claim(Batch batch, int row, KeyIndex seen, Faults faults) throws IOException {
        for (int i = 0; i < columns.length; i++) {
            int entry = 2 * (row * columns.length + i);
            if (bounds[entry] < bounds[entry + 1]) {
                long earlier = seen.putIfAbsent(
                        keys.bytes(),
                        bounds[entry],
                        bounds[entry + 1],
                        batch.raw().line(row));
                if (earlier != KeyIndex.ABSENT) {
                    report(columns[i], batch, row, earlier, faults);
                }
            }
        }
    }

    private static void report(Column column, Batch batch, int row, long earlierLine, Faults faults) {
        RawBatch raw = batch.raw();
        int position = batch.layout(row).position(column.index());
        int cell = raw.firstCell(row) + position;
        String found = position == HeaderMatch.ABSENT || position >= raw.cellCount(row) ? "" : raw.cellExcerpt(cell);
        faults.add(
                column.index(),
                column.label(),
                found,
                Stage.PARSE,
                ErrorCode.CHECK_FAILED,
                "Expected a unique value, but line " + earlierLine + " has '" + found
                        + "' too. Correct or remove one of the two rows.");
    }
}
