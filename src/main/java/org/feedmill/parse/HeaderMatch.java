package org.feedmill.parse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Stage;
import org.feedmill.config.Names;
import org.feedmill.config.Refusal;
import org.feedmill.tokenize.RawBatch;
import org.jspecify.annotations.Nullable;

/** How one row fares as a table's header. */
final class HeaderMatch {
    static final int ABSENT = -1;

    private final Table table;
    private final long line;
    private final List<String> cells = new ArrayList<>();
    private final Map<String, List<Integer>> positionsByKey = new HashMap<>();
    private final int[] positions;
    private final List<Column> missing = new ArrayList<>();
    private @Nullable Column standsTwice;
    private int headingsFound;

    private HeaderMatch(Table table, long line) {
        this.table = table;
        this.line = line;
        this.positions = new int[table.columns().size()];
    }

    /** Matches rows against one table, whose headings it prepares once. */
    static final class Matcher {
        private final Table table;
        /** A column that has only a position is known by its name, which should not head some other column. */
        private final List<List<String>> keysByColumn;

        Matcher(Table table) {
            this.table = table;
            this.keysByColumn = table.columns().stream()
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
            HeaderMatch match = new HeaderMatch(table, batch.line(row));
            Map<String, List<Integer>> positionsByKey = match.positionsByKey;
            for (int position = 0; position < batch.cellCount(row); position++) {
                int cell = batch.firstCell(row) + position;
                positionsByKey
                        .computeIfAbsent(Headings.key(batch, cell), key -> new ArrayList<>())
                        .add(position);
                match.cells.add(batch.cellExcerpt(cell));
            }
            for (Column column : table.columns()) {
                List<Integer> places = new ArrayList<>();
                for (String key : keysByColumn.get(column.index())) {
                    places.addAll(positionsByKey.getOrDefault(key, List.of()));
                }
                match.place(column, places);
            }
            return match;
        }
    }

    private void place(Column column, List<Integer> underItsHeading) {
        int position = column.position();
        if (position == Column.BY_HEADING) {
            position = underItsHeading.isEmpty() ? ABSENT : underItsHeading.get(0);
            if (underItsHeading.size() > 1 && standsTwice == null) {
                standsTwice = column;
            }
        } else if (position >= cells.size() || !mayStandAt(position, column, underItsHeading)) {
            position = ABSENT;
        }
        positions[column.index()] = position;
        if (position == ABSENT && !column.optional()) {
            missing.add(column);
        } else if (position != ABSENT && !column.headings().isEmpty()) {
            headingsFound++;
        }
    }

    private boolean mayStandAt(int position, Column column, List<Integer> underItsHeading) {
        return underItsHeading.contains(position)
                || (column.headings().isEmpty()
                        && (underItsHeading.isEmpty() || cells.get(position).isEmpty()));
    }

    boolean lacksOptionalColumn() {
        return Arrays.stream(positions).anyMatch(position -> position == ABSENT);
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
                || (table.columns().stream()
                                .allMatch(column -> column.headings().isEmpty())
                        && cells.stream().filter(cell -> !cell.isEmpty()).count() >= Math.min(2, table.width()));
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

    List<String> cells() {
        return cells;
    }

    /** The headings that no column stands under. */
    List<String> unknownHeadings() {
        BitSet taken = new BitSet();
        Arrays.stream(positions).filter(position -> position != ABSENT).forEach(taken::set);
        List<String> unknown = new ArrayList<>();
        for (int position = taken.nextClearBit(0);
                position < cells.size();
                position = taken.nextClearBit(position + 1)) {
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
    }

    /** The refusal of a file in which this row came nearest to the header. */
    Refusal missingColumns() {
        List<Column> lacking = missing.isEmpty() ? table.columns() : missing;
        List<String> unknown = unknownHeadings();
        unknown.retainAll(new HashSet<>(cells));
        StringBuilder message = new StringBuilder("Line " + line + " is most like the header, but lacks ");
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
        if (headingsFound == 0) {
            return "Check that this is the right file, and check tokenizer.cellSeparator; if the file has no header, set"
                    + " parser.header to false.";
        }
        return "Correct the heading, or the column's 'header' or 'at'; or make the column optional.";
    }

    private static String describe(Column column) {
        String headings = column.headings().isEmpty() ? column.label() : String.join("' or '", column.headings());
        return "'" + headings + "'" + (column.position() == Column.BY_HEADING ? "" : " at " + (column.position() + 1));
    }

    private static String nearest(Column column, List<String> unknown) {
        return column.headings().stream()
                .findFirst()
                .flatMap(heading -> Names.nearest(heading, unknown))
                .map(nearest -> " (the nearest heading is '" + nearest + "')")
                .orElse("");
    }

    private Refusal refusal(Column column, ErrorCode code, String message) {
        return new Refusal(new ImportError(line, column.label(), null, Stage.PARSE, code, message));
    }
}
