package org.feedmill.cli;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.feedmill.Preview;

/** Draws a preview's rows, with marks under the cells at fault. */
final class PreviewTable {
    private static final int WIDEST_CELL = 32;

    private PreviewTable() {}

    static List<String> lines(Preview.Table preview) {
        Table table = new Table(cells("  line", preview.columns().stream()));
        for (Preview.Line row : preview.rows()) {
            table.add(cells((row.marks().isEmpty() ? "  " : "! ") + row.line(), row.cells().stream()));
            Set<Integer> marked =
                    row.marks().stream().map(Preview.Mark::position).collect(Collectors.toSet());
            if (marked.stream().anyMatch(position -> position != Preview.Mark.WHOLE_ROW)) {
                table.add(cells(
                        "",
                        IntStream.range(0, row.cells().size())
                                .mapToObj(position -> marked.contains(position)
                                        ? underline(row.cells().get(position))
                                        : "")));
            }
        }
        return table.lines();
    }

    private static String underline(String cell) {
        return "^".repeat(Math.max(1, Width.of(Width.cut(cell, WIDEST_CELL))));
    }

    private static Object[] cells(String first, Stream<String> rest) {
        return Stream.concat(Stream.of(first), rest.map(cell -> Width.cut(cell, WIDEST_CELL)))
                .toArray();
    }
}
