package org.feedmill.parse;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.feedmill.tokenize.RawBatch;

/** Matches rows against one table, whose headings it prepares once. */
final class HeaderMatcher {
    private final RowFormat table;
    /** A column that has only a position is known by its name, which should not head some other column. */
    private final List<List<String>> keysByColumn;

    HeaderMatcher(RowFormat table) {
        this.table = table;
        this.keysByColumn = table.places().stream()
                .map(column -> (column.headings().isEmpty()
                                ? Stream.ofNullable(column.name())
                                : column.headings().stream())
                        .map(Headings::key)
                        .distinct()
                        .toList())
                .toList();
    }

    Set<String> keys() {
        return keysByColumn.stream().flatMap(List::stream).collect(Collectors.toSet());
    }

    /** Whether a row that could not be cut into cells holds most of the headings somewhere. */
    boolean resemblesHeader(RawBatch batch, int row) {
        String line = Headings.key(batch.text(), batch.rowStart(row), batch.rowEnd(row));
        long found = keysByColumn.stream()
                .filter(keys -> keys.stream().anyMatch(line::contains))
                .count();
        return 2 * found > keysByColumn.size();
    }

    HeaderMatch match(RawBatch batch, int row) {
        return new HeaderMatch(table, keysByColumn, batch, row);
    }
}
