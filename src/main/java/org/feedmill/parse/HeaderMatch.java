package org.feedmill.parse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.feedmill.config.Sheet;
import org.feedmill.tokenize.RawBatch;
import org.jspecify.annotations.Nullable;

/** How one row fares as a table's header. */
final class HeaderMatch {

    private final RowFormat table;
    private final Sheet sheet;
    private final long line;
    private final List<String> cells = new ArrayList<>();
    private final Map<String, List<Integer>> positionsByKey = new HashMap<>();
    private final int[] positions;
    private final BitSet reached = new BitSet();
    private final List<Place> missing = new ArrayList<>();
    private @Nullable Place standsTwice;
    private @Nullable Place mayStartLater;
    private int headingsFound;

    HeaderMatch(RowFormat table, List<List<String>> keysByColumn, RawBatch batch, int row) {
        this.table = table;
        this.sheet = batch.sheet();
        this.line = batch.line(row);
        this.positions = new int[table.parts().size()];
        for (int position = 0; position < batch.cellCount(row); position++) {
            int cell = batch.firstCell(row) + position;
            positionsByKey
                    .computeIfAbsent(Headings.key(batch, cell), _ -> new ArrayList<>())
                    .add(position);
            cells.add(batch.cellExcerpt(cell));
        }
        for (int part = 0; part < positions.length; part++) {
            List<Integer> underItsHeading = new ArrayList<>();
            for (String key : keysByColumn.get(part)) {
                underItsHeading.addAll(positionsByKey.getOrDefault(key, List.of()));
            }
            place(part, underItsHeading);
        }
        spreadParts();
    }

    private void place(int part, List<Integer> underItsHeading) {
        Place column = table.parts().get(part).place();
        int position = column.position();
        if (position == Place.BY_HEADING) {
            position = underItsHeading.isEmpty()
                    ? (column.follows() ? Place.NEXT : Place.ABSENT)
                    : Collections.min(underItsHeading);
            // The items of a list may well have the same heading.
            if (underItsHeading.size() > 1
                    && standsTwice == null
                    && !(table.parts().get(part) instanceof RepeatPart)) {
                standsTwice = column;
            }
        } else if (position >= end() || !mayStandAt(position, column, underItsHeading)) {
            position = Place.ABSENT;
        }
        positions[part] = position;
        if (position == Place.ABSENT && !column.optional()) {
            missing.add(column);
        } else if (position >= 0 && !column.headings().isEmpty()) {
            headingsFound++;
        }
    }

    /** Starts each list that has no heading after the part before it, and finds how far each part reaches. */
    private void spreadParts() {
        BitSet taken = taken();
        Map<Integer, Place> guessedByEnd = new TreeMap<>();
        int next = 0;
        boolean nextVaries = false;
        for (int i = 0; i < positions.length; i++) {
            Part part = table.parts().get(i);
            boolean isGuessed = positions[i] == Place.NEXT;
            if (isGuessed && nextVaries) {
                positions[i] = Place.ABSENT;
                missing.add(part.place());
            } else if (positions[i] != Place.ABSENT) {
                int start = isGuessed ? taken.nextClearBit(next) : positions[i];
                int column = taken.nextSetBit(start + 1);
                int bound = Math.max(start, column < 0 ? end() : column);
                positions[i] = start;
                nextVaries = part.reach() == Part.VARIES && column < 0;
                next = part.reach() == Part.VARIES ? bound : Math.min(bound, start + part.reach());
                reached.set(start, part.reach() == Part.VARIES ? endOfOwnHeadings(part, start, bound) : next);
                if (isGuessed && !part.slots().isEmpty()) {
                    guessedByEnd.put(next, part.place());
                }
            }
        }
        guessedByEnd.forEach((end, list) -> {
            if (!reached.get(end) && !heading(end).isEmpty()) {
                mayStartLater = list;
            }
        });
    }

    /** Where a counted list's headings are numbered, the first with no number is that of another column. */
    private int endOfOwnHeadings(Part part, int start, int bound) {
        if (start < bound && part instanceof RepeatPart list && list.count() != null && isNumbered(start)) {
            return IntStream.range(start, bound)
                    .filter(position -> !heading(position).isEmpty() && !isNumbered(position))
                    .findFirst()
                    .orElse(bound);
        }
        return bound;
    }

    private boolean isNumbered(int position) {
        return heading(position).chars().anyMatch(Character::isDigit);
    }

    private boolean mayStandAt(int position, Place column, List<Integer> underItsHeading) {
        return underItsHeading.contains(position)
                || (column.headings().isEmpty()
                        && (underItsHeading.isEmpty() || heading(position).isEmpty()));
    }

    boolean lacksOptionalColumn() {
        return Arrays.stream(positions).anyMatch(position -> position == Place.ABSENT);
    }

    long line() {
        return line;
    }

    boolean holdsEveryColumn() {
        if (!missing.isEmpty()) {
            return false;
        }
        // With only positions to go by, a title is told from the header by having just one cell filled.
        return headingsFound > 0
                || (table.places().stream().allMatch(column -> column.headings().isEmpty() || column.follows())
                        && cells.stream().filter(cell -> !cell.isEmpty()).count()
                                >= (table.width() == 0 ? 2 : Math.min(2, table.width())));
    }

    /** Whether it is the header even if a skip pattern matches it, as one heading alone may be a title. */
    boolean isUnmistakable() {
        return headingsFound > 1 || (headingsFound == 1 && !lacksOptionalColumn());
    }

    boolean holdsMostHeadings() {
        return headingsFound > missing.size();
    }

    int headingsFound() {
        return headingsFound;
    }

    /** Ranks rows that are not the header by how near they come. */
    long nearness() {
        return (long) headingsFound << Integer.SIZE | cells.size();
    }

    int[] positions() {
        return positions;
    }

    /** The keys of all the row's cells. */
    Set<String> cellKeys() {
        return positionsByKey.keySet();
    }

    /** The first position that the row cannot have. A sheet's row goes on with empty cells. */
    private int end() {
        return sheet.isGrid() ? Sheet.MOST_COLUMNS : cells.size();
    }

    /** The cells that a row under this header may fill. */
    int width() {
        return sheet.isGrid() ? Math.max(cells.size(), reached.length()) : cells.size();
    }

    String heading(int position) {
        return position < cells.size() ? cells.get(position) : "";
    }

    RowFormat table() {
        return table;
    }

    Sheet sheet() {
        return sheet;
    }

    /** The positions at which a part starts. */
    BitSet taken() {
        BitSet taken = new BitSet();
        Arrays.stream(positions)
                .filter(position -> position >= 0 && position < end())
                .forEach(taken::set);
        return taken;
    }

    /** The positions that a part stands at, or that its flows or items can reach. */
    BitSet reached() {
        return reached;
    }

    /** The headings that no column stands under. */
    List<String> unknownHeadings() {
        List<String> unknown = new ArrayList<>();
        for (int position = reached.nextClearBit(0);
                position < cells.size();
                position = reached.nextClearBit(position + 1)) {
            unknown.add(cells.get(position).isEmpty() ? "(no heading at " + (position + 1) + ")" : cells.get(position));
        }
        return unknown;
    }

    List<String> cells() {
        return cells;
    }

    /** The columns that the row lacks and must have. */
    List<Place> missing() {
        return missing;
    }

    /** The first column that has more than one heading in the row. */
    @Nullable
    Place standsTwice() {
        return standsTwice;
    }

    /** A list with no heading, after whose items the row has more unknown headings. */
    @Nullable
    Place mayStartLater() {
        return mayStartLater;
    }
}
