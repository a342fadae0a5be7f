package org.feedmill.parse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.feedmill.analyze.ColumnTypes;
import org.feedmill.config.Limits;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.value.Utf8;

/**
 * The {@code parser} section of a template: one table, and how to find it.
 *
 * @param columns each is read into the slot of its index
 * @param width how many cells a row has, if there is no header to say so
 */
public record Table(
        String name,
        List<Column> columns,
        int width,
        boolean hasHeader,
        boolean trims,
        boolean padsShortRows,
        List<BoundedPattern> skipPatterns) {

    public static Table read(Section template, Limits limits) {
        Section parser = template.get("parser")
                .section("columns", "header", "trim", "nulls", "decimalMark", "locale", "shortRows", "skip");
        ColumnTypes.checkInherited(parser);
        boolean hasHeader = parser.flag("header", true);
        List<Column> columns = new ArrayList<>();
        Set<String> names = new HashSet<>();
        int next = 0;
        for (Setting item : parser.get("columns").someItems()) {
            Column column = Column.read(item, parser, columns.size(), hasHeader ? Column.BY_HEADING : next, limits);
            if (column.name() != null && !names.add(column.name())) {
                throw item.error("two columns are named '" + column.name() + "'. Rename one.");
            }
            next = Math.max(next, column.position() + 1);
            if (!item.openSection().settings().isEmpty()) {
                columns.add(column);
            }
        }
        if (names.isEmpty()) {
            throw parser.get("columns").error("no column has a name, so nothing would be kept.");
        }
        return new Table(
                "rows",
                List.copyOf(columns),
                next,
                hasHeader,
                parser.flag("trim", true),
                parser.find("shortRows")
                        .map(setting -> setting.choice(Map.of("reject", false, "pad", true)))
                        .orElse(false),
                parser.items("skip").stream()
                        .map(pattern -> new BoundedPattern(pattern.pattern(), limits))
                        .toList());
    }

    /** Whether every cell of the row from this position on is empty. */
    boolean isEmptyFrom(RawBatch batch, int row, int position) {
        int last = batch.firstCell(row) + batch.cellCount(row);
        for (int cell = batch.firstCell(row) + position; cell < last; cell++) {
            int start = batch.cellStart(cell);
            int end = batch.cellEnd(cell);
            if ((trims ? Utf8.trimStart(batch.text(), start, end) : start) < end) {
                return false;
            }
        }
        return true;
    }

    boolean matchesSkipPattern(RawBatch batch, int row) {
        if (skipPatterns.isEmpty()) {
            return false;
        }
        String rawLine = Utf8.string(batch.text(), batch.rowStart(row), batch.rowEnd(row));
        return skipPatterns.stream().anyMatch(pattern -> pattern.isFoundIn(rawLine, batch.line(row)));
    }
}
