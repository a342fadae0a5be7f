package org.feedmill.parse;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.feedmill.Type;
import org.feedmill.tree.ItemLoop;
import org.feedmill.tree.Kind;
import org.feedmill.value.Sum;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** The sum of each place in a table's rows that a totals row could add up. */
public final class ColumnSums {
    /** The sums of one column: just one, or one for each place in a list. */
    private static final class Summed {
        final Kind table;
        final Column column;
        final @Nullable Kind items;
        final List<Sum> sums = new ArrayList<>();

        Summed(Kind table, Column column, @Nullable Kind items) {
            this.table = table;
            this.column = column;
            this.items = items;
        }

        Sum sum(int item) {
            while (sums.size() <= item) {
                sums.add(new Sum());
            }
            return sums.get(item);
        }
    }

    private final List<Summed> columns = new ArrayList<>();

    public ColumnSums(Grammar grammar) {
        for (RowFormat table : grammar.hasRecords() ? List.<RowFormat>of() : grammar.rowFormats()) {
            for (Part part : table.parts()) {
                Column column = columnOf(part);
                if (column != null && column.type().type().addsUp()) {
                    columns.add(
                            new Summed(table.kind(), column, part instanceof RepeatPart list ? list.items() : null));
                }
            }
        }
    }

    /** The column that would read a total in the part's cell or, for a list of bare values, in each of its cells. */
    static @Nullable Column columnOf(Part part) {
        if (part instanceof RepeatPart list) {
            return list.items() != null && list.items().sort() == Kind.Sort.VALUE
                    ? columnOf(list.item().get(0))
                    : null;
        }
        Content content = part.content();
        if (content instanceof Split split) {
            return split.number();
        }
        if (content instanceof OneOf oneOf) {
            content = oneOf.alternatives().stream()
                    .filter(it ->
                            it instanceof Column column && column.type().type().addsUp())
                    .findFirst()
                    .orElse(null);
        }
        return content instanceof Column column ? column : null;
    }

    /** What adds the row of this table that is in these slots. */
    public Runnable[] adders(Kind table, Value[] row) {
        return columns.stream()
                .filter(summed -> summed.table.equals(table))
                .map(summed -> adder(summed, row))
                .toArray(Runnable[]::new);
    }

    private static Runnable adder(Summed summed, Value[] row) {
        Type type = summed.column.type().type();
        Value value = row[summed.column.slot()];
        Kind items = summed.items;
        if (items == null) {
            Sum sum = summed.sum(0);
            return () -> sum.add(type, value);
        }
        Value index = row[items.index().slot()];
        return new ItemLoop(
                row,
                new int[] {items.listSlot()},
                () -> summed.sum((int) index.number() - 1).add(type, value))::run;
    }

    public void add(ColumnSums other) {
        for (int i = 0; i < columns.size(); i++) {
            List<Sum> sums = other.columns.get(i).sums;
            for (int item = 0; item < sums.size(); item++) {
                columns.get(i).sum(item).add(sums.get(item));
            }
        }
    }

    public void clear() {
        columns.forEach(summed -> summed.sums.forEach(Sum::clear));
    }

    BigDecimal total(Column column, int item) {
        return sum(column, item).total();
    }

    long terms(Column column, int item) {
        return sum(column, item).terms();
    }

    private Sum sum(Column column, int item) {
        return columns.stream()
                .filter(summed -> summed.column.index() == column.index())
                .findFirst()
                .orElseThrow()
                .sum(item);
    }
}
