package org.feedmill.parse;

import java.util.List;
import org.feedmill.analyze.Cell;
import org.feedmill.analyze.ColumnType;
import org.feedmill.analyze.ColumnTypes;
import org.feedmill.config.Limits;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * One column of a template.
 *
 * @param index its place among its table's columns, and its slot in a row
 * @param name null if its value is checked but not kept
 * @param headings the headings that it may stand under, as the template spells them; empty if any will do
 * @param position where it stands, from 0, or {@link #BY_HEADING}
 * @param nulls the spellings that mean empty
 * @param fallback the value of an empty cell
 */
public record Column(
        int index,
        @Nullable String name,
        List<String> headings,
        int position,
        boolean optional,
        boolean required,
        boolean unique,
        boolean trims,
        List<String> nulls,
        @Nullable Value fallback,
        ColumnType type,
        List<Check> checks) {

    static final int BY_HEADING = -1;

    private static final List<String> KEYS = List.of(
            "name",
            "header",
            "at",
            "optional",
            "type",
            "default",
            "required",
            "trim",
            "nulls",
            "min",
            "max",
            "maxLength",
            "matches",
            "unique");

    /** Reads a column that stands at the given position unless it says otherwise. */
    static Column read(Setting item, Section table, int index, int usualPosition, Limits limits) {
        Section own = item.openSection();
        ColumnType type = ColumnTypes.read(own, table, KEYS, limits);
        Section column = own.inherit(table, List.of("trim", "nulls"));
        String name = column.find("name").map(Setting::text).orElse(null);
        int position =
                column.find("at").map(at -> at.number(1, limits.columns()) - 1).orElse(usualPosition);
        List<String> headings = column.find("header")
                .map(header -> header.someItems().stream().map(Setting::text).toList())
                .orElse(name != null && position == BY_HEADING ? List.of(name) : List.of());
        if (position == BY_HEADING && headings.isEmpty() && !own.settings().isEmpty()) {
            throw item.error("the column needs a 'name', a 'header' or an 'at', or it cannot be found.");
        }
        List<Check> checks = Check.readAll(column, type, limits);
        return new Column(
                index,
                name,
                headings,
                position,
                column.flag("optional", false),
                column.flag("required", false),
                column.flag("unique", false),
                column.flag("trim", true),
                column.items("nulls").stream().map(Setting::textOrEmpty).toList(),
                column.find("default")
                        .filter(setting -> !setting.textOrEmpty().isEmpty())
                        .map(setting -> checkedDefault(setting, type, checks))
                        .orElse(null),
                type,
                checks);
    }

    private static Value checkedDefault(Setting setting, ColumnType type, List<Check> checks) {
        Value value = type.literal(setting);
        for (Check check : checks) {
            if (check.boundsValue() && !check.holds().test(Cell.of(setting.text()), value)) {
                throw setting.expected(check.problem().expected());
            }
        }
        return value;
    }

    /** What errors call it. */
    public String label() {
        if (name != null) {
            return name;
        }
        return headings.isEmpty() ? "column " + (position + 1) : headings.get(0);
    }
}
