package org.feedmill.parse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Stage;
import org.feedmill.config.Names;
import org.feedmill.config.Refusal;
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

    private HeaderMatch(RowFormat table, Sheet sheet, long line) {
        this.sheet = sheet;
        this.table = table;
        this.line = line;
        this.positions = new int[table.parts().size()];
    }

    /** Matches rows against one table, whose headings it prepares once. */
    static final class Matcher {
        private final RowFormat table;
        /** A column that has only a position is known by its name, which should not head some other column. */
        private final List<List<String>> keysByColumn;

        Matcher(RowFormat table) {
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
            return 2
                            * keysByColumn.stream()
                                    .filter(keys -> keys.stream().anyMatch(line::contains))
                                    .count()
                    > keysByColumn.size();
        }

        HeaderMatch match(RawBatch batch, int row) {
            HeaderMatch match = new HeaderMatch(table, batch.sheet(), batch.line(row));
            Map<String, List<Integer>> positionsByKey = match.positionsByKey;
            for (int position = 0; position < batch.cellCount(row); position++) {
                int cell = batch.firstCell(row) + position;
                positionsByKey
                        .computeIfAbsent(Headings.key(batch, cell), key -> new ArrayList<>())
                        .add(position);
                match.cells.add(batch.cellExcerpt(cell));
            }
            for (int part = 0; part < keysByColumn.size(); part++) {
                List<Integer> places = new ArrayList<>();
                for (String key : keysByColumn.get(part)) {
                    places.addAll(positionsByKey.getOrDefault(key, List.of()));
                }
                match.place(part, places);
            }
            match.spreadParts();
            return match;
        }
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

    void requireUnambiguous() {
        if (standsTwice != null) {
            throw refusal(
                    standsTwice,
                    ErrorCode.AMBIGUOUS_COLUMN,
                    "The header has more than one heading for " + describe(standsTwice)
                            + ". Give the column an 'at': its position, counted from 1.");
        }
        if (mayStartLater != null) {
            throw refusal(
                    mayStartLater,
                    ErrorCode.AMBIGUOUS_COLUMN,
                    "The header does not name the list " + describe(mayStartLater)
                            + ", and has more unknown columns than it takes. Give the list the 'header' of its first item.");
        }
    }

    /** The refusal of a file in which this row came nearest to the header. */
    Refusal missingColumns() {
        List<Place> lacking = missing.isEmpty() ? table.places() : missing;
        List<String> unknown = unknownHeadings();
        unknown.retainAll(new HashSet<>(cells));
        StringBuilder message = new StringBuilder("Line " + line + " is most like the header"
                + (table.kind().parent().children().size() > 1
                        ? " of the table '" + table.kind().name() + "'"
                        : "") + ", but lacks ");
        message.append(lacking.stream()
                .limit(10)
                .map(column -> describe(column) + nearest(column, unknown))
                .collect(Collectors.joining(", ")));
        message.append(lacking.size() > 10 ? " and " + (lacking.size() - 10) + " more. " : ". ");
        return refusal(lacking.get(0), ErrorCode.MISSING_COLUMN, message + advice());
    }

    private String advice() {
        if (cells.stream().anyMatch(cell -> cell.indexOf(0) >= 0)) {
            return "The line holds zero bytes: if the file is UTF-16, set tokenizer.encoding to UTF-16LE or UTF-16BE.";
        }
        if (headingsFound == 0 && heading(0).startsWith("<")) {
            return "The file looks like HTML or XML, whatever its name says. Open it in a spreadsheet, and save it as xlsx or CSV.";
        }
        if (headingsFound == 0 && sheet.isGrid()) {
            return "Check that this is the right file; if the sheet has no header, set parser.header to false; if the table is on a hidden sheet, name that as its 'sheet'.";
        }
        if (headingsFound == 0) {
            return "Check that this is the right file, and check tokenizer.cellSeparator; if the file has no header, set"
                    + " parser.header to false.";
        }
        return "Correct the heading, or the column's 'header' or 'at'; or make the column optional"
                + (sheet.name() == null ? "." : ". If the table is on another sheet, name that as its 'sheet'.");
    }

    static String describe(Place column) {
        String headings = column.headings().isEmpty() ? column.label() : String.join("' or '", column.headings());
        return "'" + headings + "'" + (column.position() == Place.BY_HEADING ? "" : " at " + (column.position() + 1));
    }

    private static String nearest(Place column, List<String> unknown) {
        return column.headings().stream()
                .findFirst()
                .flatMap(heading -> Names.nearest(heading, unknown))
                .map(nearest -> " (the nearest heading is '" + nearest + "')")
                .orElse("");
    }

    private Refusal refusal(Place column, ErrorCode code, String message) {
        return new Refusal(new ImportError(line, column.label(), null, Stage.PARSE, code, message)).in(sheet);
    }
}
