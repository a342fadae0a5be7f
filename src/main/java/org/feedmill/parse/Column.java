package org.feedmill.parse;

import java.util.List;
import org.feedmill.analyze.Cell;
import org.feedmill.analyze.ColumnType;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * A cell, or a piece of one, that holds one typed value.
 *
 * @param index its place among all the columns of its template
 * @param markSlot notes for {@code equals} that a row has reached the column, or is {@link #NO_MARK}
 * @param fallback the value of an empty cell
 */
record Column(
        int index,
        CellOptions options,
        int slot,
        int markSlot,
        boolean unique,
        @Nullable Value fallback,
        ColumnType type,
        List<Check> checks)
        implements Content {

    static final int NO_MARK = -1;

    static @Nullable Value readDefault(Section column, ColumnType type, List<Check> checks) {
        Setting setting = column.find("default").orElse(null);
        if (setting == null || setting.textOrEmpty().isEmpty()) {
            return null;
        }
        Value value = type.literal(setting);
        for (Check check : checks) {
            if (check.boundsValue() && !check.holds().test(Cell.of(setting.text()), value)) {
                throw setting.expected(check.problem().expected());
            }
        }
        return value;
    }

    String label() {
        return options.label();
    }

    @Override
    public List<Integer> slots() {
        return markSlot == NO_MARK ? List.of(slot) : List.of(slot, markSlot);
    }

    @Override
    public CellReader reader(Workbench bench) {
        return new ColumnReader(this, bench);
    }
}
