package org.feedmill.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rows of text in aligned columns. */
final class Table {
    /** A longer cell shifts only its own row. */
    private static final int WIDEST = 50;

    private final List<List<String>> rows = new ArrayList<>();

    Table(@Nullable Object... first) {
        add(first);
    }

    void add(@Nullable Object... cells) {
        rows.add(Stream.of(cells)
                .map(cell -> Terminal.printable(Objects.toString(cell, "")))
                .toList());
    }

    List<String> lines() {
        int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                int width = Width.of(row.get(column));
                widths[column] = Math.max(widths[column], width <= WIDEST ? width : 0);
            }
        }
        return rows.stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(column -> Width.pad(row.get(column), widths[column]))
                        .collect(Collectors.joining("  "))
                        .stripTrailing())
                .toList();
    }
}
