package org.feedmill.infer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.feedmill.Type;
import org.feedmill.analyze.Analyzer;
import org.feedmill.analyze.Cell;
import org.feedmill.analyze.Clues;
import org.feedmill.value.Value;
import org.feedmill.workbook.CellKind;

/** Reads a column as dates in one order, or as times, and gathers the formats that this takes. */
final class MomentTrial extends Trial {
    private static final int MOST_FORMATS = 6;
    private static final int LONGEST = 48;

    private final Patterns.Order order;
    private final Map<String, Analyzer> formats = new LinkedHashMap<>();
    private final Value value = new Value();
    private boolean hasNativeTime;
    private boolean hasNative;
    private long checksum;

    MomentTrial(Patterns.Order order) {
        this.order = order;
    }

    Patterns.Order order() {
        return order;
    }

    @Override
    boolean reads(Cell cell) {
        CellKind kind = cell.kind();
        if (kind == CellKind.TEXT || kind == CellKind.NUMBER) {
            return readKnown(cell) || (cell.end() - cell.start() <= LONGEST && learn(cell));
        }
        boolean fits = order == Patterns.Order.TIME_ONLY
                ? kind == CellKind.TIME
                : kind == CellKind.DATE || kind == CellKind.DATETIME;
        hasNative |= fits;
        hasNativeTime |= kind == CellKind.DATETIME;
        return fits;
    }

    private boolean readKnown(Cell cell) {
        for (Analyzer analyzer : formats.values()) {
            if (analyzer.read(cell, value) == null) {
                checksum = 31 * checksum + value.day();
                return true;
            }
        }
        return false;
    }

    private boolean learn(Cell cell) {
        Optional<String> own = Patterns.of(cell.toString(), order).filter(it -> !formats.containsKey(it));
        if (own.isEmpty()) {
            return false;
        }
        Optional<String> kin = formats.keySet().stream()
                .filter(it -> Patterns.union(it, own.get()).isPresent())
                .findFirst();
        String pattern = kin.flatMap(it -> Patterns.union(it, own.get())).orElse(own.get());
        if (formats.containsKey(pattern) || (kin.isEmpty() && formats.size() == MOST_FORMATS)) {
            return false;
        }
        String type = order == Patterns.Order.TIME_ONLY ? "time" : "datetime";
        Analyzer analyzer = analyzer(
                pattern.equals(Patterns.ISO) ? Map.of("type", type) : Map.of("type", type, "format", pattern),
                new Clues());
        if (analyzer.read(cell, value) != null) {
            return false;
        }
        kin.ifPresent(formats::remove);
        formats.put(pattern, analyzer);
        return readKnown(cell);
    }

    List<String> formats() {
        return List.copyOf(formats.keySet());
    }

    /** Whether the first cell that it could not read is one that the other can. */
    boolean missesDateOf(MomentTrial other) {
        Cell missed = Cell.of(firstMissedText());
        return !missed.isEmpty()
                && other.formats.values().stream().anyMatch(format -> format.read(missed, value) == null);
    }

    /** Whether it has read each cell as the other has. */
    boolean agreesWith(MomentTrial other) {
        return checksum == other.checksum;
    }

    /** Whether its spelling is one that people write in either order, so that it can vouch for another column. */
    boolean hasOpenSpelling() {
        return formats.keySet().stream().anyMatch(format -> format.matches("[dMy]{1,2}[-/][dM]{1,2}[-/].*"));
    }

    boolean isAllFigures() {
        return !hasNative && formats.keySet().stream().allMatch(format -> format.matches("\\w+"));
    }

    boolean hasShortYear() {
        return formats.keySet().stream().anyMatch(format -> format.contains("yy") && !format.contains("yyyy"));
    }

    Guess withNoFormat() {
        boolean hasTime = hasNativeTime
                || formats.keySet().stream().anyMatch(format -> format.contains("mm") || format.equals(Patterns.ISO));
        return Guess.of(order == Patterns.Order.TIME_ONLY ? Type.TIME : hasTime ? Type.DATETIME : Type.DATE);
    }

    Guess guess() {
        if (formats.isEmpty() || formats.containsKey(Patterns.ISO)) {
            return withNoFormat();
        }
        Guess guess =
                withNoFormat().with("format", formats.size() == 1 ? formats().getFirst() : formats());
        return hasShortYear() ? guess.noting("A year of two digits is read as 1970 to 2069.") : guess;
    }
}
