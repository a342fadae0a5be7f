package org.feedmill.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.feedmill.ErrorCode;
import org.feedmill.Type;
import org.feedmill.analyze.Cell;
import org.feedmill.analyze.ColumnType;
import org.feedmill.analyze.Problem;
import org.feedmill.config.BoundedPattern;
import org.feedmill.config.Limits;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.value.Utf8;
import org.feedmill.value.Value;
import org.feedmill.value.ValueOrder;
import org.feedmill.value.ValueText;

/**
 * A condition that a column puts on each of its cells that is not empty.
 *
 * @param key the template's key that states it
 */
record Check(BiPredicate<Cell, Value> holds, Problem problem, String key) {

    /** Whether it is about the value, and so holds for a default too, rather than about the cell's text. */
    boolean boundsValue() {
        return key.equals("min") || key.equals("max");
    }

    static List<Check> readAll(Section column, ColumnType type, Limits limits) {
        List<Check> checks = new ArrayList<>();
        column.find("min").ifPresent(min -> checks.add(bound(min, type, 1, "at least ")));
        column.find("max").ifPresent(max -> checks.add(bound(max, type, -1, "at most ")));
        if (checks.size() == 2
                && ValueOrder.compare(type.type(), type.literal(column.get("min")), type.literal(column.get("max")))
                        > 0) {
            throw column.get("min").error("'min' is above 'max', so no value could pass.");
        }
        column.find("maxLength").ifPresent(setting -> {
            int most = setting.number(1, Integer.MAX_VALUE);
            checks.add(of(
                    setting,
                    "at most " + most + " characters",
                    (cell, value) -> cell.end() - cell.start() <= most
                            || Utf8.length(cell.text(), cell.start(), cell.end()) <= most));
        });
        column.find("matches").ifPresent(setting -> {
            BoundedPattern pattern = new BoundedPattern(setting.pattern(), limits);
            checks.add(of(
                    setting,
                    "text that matches " + setting.text(),
                    (cell, value) -> pattern.match(cell.toString(), cell.line()) != null));
        });
        return List.copyOf(checks);
    }

    private static Check bound(Setting setting, ColumnType column, int side, String wording) {
        Type type = column.type();
        if (type == Type.TEXT || type == Type.BOOLEAN) {
            throw setting.error(
                    "'" + setting.key() + "' needs a column whose type is a number, date, time or duration.");
        }
        Value bound = column.literal(setting);
        return of(
                setting,
                wording + ValueText.of(type, bound),
                (cell, value) -> side * Integer.signum(ValueOrder.compare(type, value, bound)) >= 0);
    }

    private static Check of(Setting setting, String expected, BiPredicate<Cell, Value> holds) {
        return new Check(
                holds,
                new Problem(
                        ErrorCode.CHECK_FAILED, expected, "Correct the cell, or the column's " + setting.key() + "."),
                setting.key());
    }
}
