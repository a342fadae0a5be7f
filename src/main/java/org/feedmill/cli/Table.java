package org.feedmill.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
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
        rows.add(Stream.of(cells).map(cell -> Objects.toString(cell, "")).toList());
    }

    List<String> lines() {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .filter(length -> length <= WIDEST)
                        .max()
                        .orElse(0))
                .toArray();
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> StringUtils.rightPad(row.get(column), widths[column]))
                        .collect(Collectors.joining("  "))
                        .stripTrailing())
                .toList();
    }
}
