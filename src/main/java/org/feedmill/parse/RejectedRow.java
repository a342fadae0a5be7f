package org.feedmill.parse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.ImportError;
import org.feedmill.Preview;
import org.feedmill.config.Sheet;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.Ruler;
import org.feedmill.tree.Kind;
import org.feedmill.value.Utf8;
import org.jspecify.annotations.Nullable;

/**
 * A rejected row as the file has it, cut down to what a person can look at.
 *
 * @param sheet its sheet's name, if it has one
 * @param positions where the columns stand that have one fixed cell
 */
public record RejectedRow(
        Kind kind,
        @Nullable String sheet,
        long ordinal,
        long line,
        List<String> headings,
        List<String> cells,
        Map<String, Integer> positions,
        List<ImportError> errors) {
    private static final int MOST_CELLS = 300;
    private static final int MOST_ERRORS = 50;

    public static RejectedRow of(Batch batch, int row, List<ImportError> errors) {
        Layout layout = batch.layout(row);
        RawBatch raw = batch.raw();
        List<Part> parts = layout.format().parts();
        boolean isFixed = layout.format().isFixedWidth();
        List<String> cells = isFixed
                ? pieces(layout.format().places(), raw, row)
                : IntStream.range(0, Math.min(raw.cellCount(row), MOST_CELLS))
                        .mapToObj(position -> raw.cellExcerpt(raw.firstCell(row) + position))
                        .toList();
        int width = Math.min(MOST_CELLS, Math.max(cells.size(), isFixed ? 0 : layout.width()));
        List<String> headings =
                IntStream.range(0, width).mapToObj(layout::heading).collect(Collectors.toCollection(ArrayList::new));
        Map<String, Integer> positions = new HashMap<>();
        for (int part = 0; part < parts.size(); part++) {
            int position = isFixed ? part : layout.position(part);
            String label = parts.get(part).place().label();
            if (position >= 0
                    && position < width
                    && !(parts.get(part) instanceof RepeatPart || parts.get(part) instanceof SkipPart)) {
                positions.put(label, position);
                headings.set(position, StringUtils.defaultIfEmpty(headings.get(position), label));
            }
        }
        // A damaged row has only the cells before the damage.
        return new RejectedRow(
                layout.kind(),
                raw.sheet().name(),
                batch.ordinal(row),
                raw.line(row),
                headings,
                raw.kind(row).isDamaged() ? List.of(raw.excerpt(row)) : cells,
                positions,
                errors.stream().limit(MOST_ERRORS).toList());
    }

    private static List<String> pieces(List<Place> places, RawBatch raw, int row) {
        Ruler ruler = new Ruler();
        ruler.moveTo(raw, row);
        return places.stream()
                .limit(MOST_CELLS)
                .map(place -> {
                    int start = ruler.offset(Math.min(place.position(), ruler.length()));
                    int end = ruler.offset(Math.min(place.position() + place.width(), ruler.length()));
                    return start == Ruler.INSIDE_CHARACTER || end == Ruler.INSIDE_CHARACTER
                            ? ""
                            : Utf8.excerpt(raw.text(), start, end);
                })
                .toList();
    }

    /** Its own cells, with each fault at the cell that it is about. */
    private Preview.Line asItCame() {
        return new Preview.Line(
                line,
                cells,
                "",
                errors.stream()
                        .map(error -> new Preview.Mark(positionOf(error), error))
                        .toList());
    }

    /** A cell in a flow or a list is known only by its text, if no other has the same. */
    private int positionOf(ImportError error) {
        Integer own = positions.get(error.column());
        if (own != null || error.column() == null) {
            return Objects.requireNonNullElse(own, Preview.Mark.WHOLE_ROW);
        }
        int[] alike = IntStream.range(0, cells.size())
                .filter(position -> error.cell() != null
                        ? error.cell().equals(Sheet.letters(position) + line)
                        : cells.get(position).strip().equals(error.value()))
                .toArray();
        return alike.length == 1 ? alike[0] : Preview.Mark.WHOLE_ROW;
    }

    /** Its cells under the fields of their columns' names. */
    public Preview.Line under(List<String> fields) {
        List<String> shown = new ArrayList<>();
        for (String field : fields) {
            int position = positions.getOrDefault(field, cells.size());
            shown.add(
                    position < cells.size()
                            ? cells.get(position).strip()
                            : errors.stream()
                                    .filter(error -> field.equals(error.column()))
                                    .flatMap(error -> Stream.ofNullable(error.value()))
                                    .findFirst()
                                    .orElse(""));
        }
        return new Preview.Line(
                line,
                shown,
                "",
                errors.stream()
                        .map(error -> new Preview.Mark(
                                error.column() == null ? Preview.Mark.WHOLE_ROW : fields.indexOf(error.column()),
                                error))
                        .toList());
    }

    /** Rows as they came, in a table for each sheet and order of columns. */
    public static List<Preview.Table> tablesOf(List<RejectedRow> rows) {
        Map<List<Object>, List<RejectedRow>> alike = new LinkedHashMap<>();
        rows.forEach(row -> alike.computeIfAbsent(List.of(row.tableName(), row.positions), key -> new ArrayList<>())
                .add(row));
        return alike.values().stream()
                .map(same -> new Preview.Table(
                        same.get(0).tableName(),
                        same.stream()
                                .map(RejectedRow::headings)
                                .max(Comparator.comparingInt(List::size))
                                .orElseThrow(),
                        same.stream().map(RejectedRow::asItCame).toList()))
                .toList();
    }

    private String tableName() {
        return Objects.requireNonNullElse(sheet, kind.name());
    }
}
