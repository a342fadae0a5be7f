package org.feedmill.parse;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.feedmill.value.Sum;
import org.feedmill.value.Type;
import org.feedmill.value.Value;

/** The sum of each column that a totals row could add up. */
public final class ColumnSums {
    private final int[] columns;
    private final Type[] types;
    private final Sum[] sums;

    public ColumnSums(Table table) {
        List<Column> summed = table.columns().stream()
                .filter(column -> column.type().type().addsUp())
                .toList();
        this.columns = summed.stream().mapToInt(Column::index).toArray();
        this.types = summed.stream().map(column -> column.type().type()).toArray(Type[]::new);
        this.sums = summed.stream().map(column -> new Sum()).toArray(Sum[]::new);
    }

    void addRow(Value[] slots) {
        for (int i = 0; i < columns.length; i++) {
            Value value = slots[columns[i]];
            if (value.isPresent()) {
                sums[i].add(types[i], value);
            }
        }
    }

    public void add(ColumnSums other) {
        for (int i = 0; i < sums.length; i++) {
            sums[i].add(other.sums[i]);
        }
    }

    public void clear() {
        for (Sum sum : sums) {
            sum.clear();
        }
    }

    BigDecimal total(Column column) {
        return sums[Arrays.binarySearch(columns, column.index())].total();
    }
}
