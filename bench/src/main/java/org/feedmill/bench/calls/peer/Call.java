package org.feedmill.bench.calls.peer;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One checked row, with {@code at} in its ISO form. */
record Call(
        long id,
        String caller,
        String callee,
        String at,
        long seconds,
        BigDecimal price,
        boolean roaming,
        String plan,
        String city,
        @Nullable String note) {

    /** Returns null for a row to reject. */
    static @Nullable Call parse(List<String> cells, UnaryOperator<String> toIsoDatetime) {
        try {
            String note = cells.get(9);
            return new Call(
                    Long.parseLong(cells.get(0)),
                    cells.get(1),
                    cells.get(2),
                    toIsoDatetime.apply(cells.get(3)),
                    Long.parseLong(cells.get(4)),
                    new BigDecimal(cells.get(5)),
                    parseBoolean(cells.get(6)),
                    cells.get(7),
                    cells.get(8),
                    note.isEmpty() ? null : note);
        } catch (IllegalArgumentException | DateTimeException e) {
            return null;
        }
    }

    private static boolean parseBoolean(String cell) {
        return switch (cell) {
            case "true" -> true;
            case "false" -> false;
            default -> throw new IllegalArgumentException(cell);
        };
    }
}
