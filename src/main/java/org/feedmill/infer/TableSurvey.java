package org.feedmill.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.feedmill.analyze.Cell;
import org.feedmill.config.Sheet;
import org.feedmill.parse.TotalsLabel;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.value.Utf8;

/** Goes through the rows of one table, which may stand on several sheets, and leaves out those that are no data. */
final class TableSurvey {
    private static final int MOST_FOOTERS = 8;
    private static final int MOST_PATTERNS = 20;

    /** A row that is data only if other data follows. */
    private record Suspect(SampleRow row, RawBatch raw, Sheet sheet, Role role, String pattern) {}

    /** What a row with a label is. */
    private enum Role {
        DATA,
        FOOTER,
        /** Its label is that of totals, but it has the shape of data. */
        TOTALS_IF_LAST,
        TOTALS,
        /** Its label has other words too, so an import takes it for data. */
        NAMED_TOTALS
    }

    final List<ColumnSurvey> columns = new ArrayList<>();
    final List<SampleRow> footers = new ArrayList<>();
    final List<SampleRow> totals = new ArrayList<>();

    /** The patterns of totals that an import would deliver, each with its first line. */
    final Map<String, Long> subtotals = new LinkedHashMap<>();

    private final List<byte[]> headings;
    private final BitSet filled = new BitSet();
    private final BitSet alwaysFilled = new BitSet();
    private final List<Suspect> suspects = new ArrayList<>();
    private final Cell cell = new Cell();
    private int fewestCells = Integer.MAX_VALUE;
    private boolean followsBlank;
    private boolean hasData;

    TableSurvey(List<String> headings) {
        this.headings =
                headings.stream().map(heading -> heading.getBytes(UTF_8)).toList();
        headings.forEach(_ -> columns.add(new ColumnSurvey()));
    }

    /** Whether some row of a text file ends before the last column that has a heading or a value. */
    boolean hasShortRows() {
        return IntStream.range(Math.min(fewestCells, columns.size()), columns.size())
                .anyMatch(position -> !columns.get(position).isEmpty()
                        || (position < headings.size() && headings.get(position).length > 0));
    }

    void add(RawBatch batch, int row) {
        filled.clear();
        int asHeader = 0;
        for (int position = 0; position < batch.cellCount(row); position++) {
            if (moveTo(batch, row, position)) {
                filled.set(position);
                asHeader += position < headings.size() && cell.is(headings.get(position)) ? 1 : 0;
            }
        }
        boolean isRepeatedHeader = asHeader == filled.cardinality() && asHeader >= Math.min(2, headings.size());
        boolean mayHaveShifted = !headings.isEmpty() && !batch.sheet().isGrid() && filled.length() > headings.size();
        if (!filled.isEmpty() && !isRepeatedHeader && !mayHaveShifted) {
            addData(batch, row);
        }
        followsBlank = filled.isEmpty();
    }

    private void addData(RawBatch batch, int row) {
        Optional<Suspect> suspect = hasData ? suspect(batch, row) : Optional.empty();
        if (suspect.isEmpty() || suspects.size() == MOST_FOOTERS) {
            suspects.forEach(this::takeFromAmongData);
            suspects.clear();
        }
        suspect.ifPresentOrElse(suspects::add, () -> survey(batch, row, batch.sheet()));
    }

    private void takeFromAmongData(Suspect suspect) {
        if ((suspect.role == Role.TOTALS || suspect.role == Role.NAMED_TOTALS) && subtotals.size() < MOST_PATTERNS) {
            subtotals.putIfAbsent(suspect.pattern, suspect.row.line());
        } else {
            survey(suspect.raw, 0, suspect.sheet);
        }
    }

    /** Totals and footers start with a label, and have no other words. */
    private Optional<Suspect> suspect(RawBatch batch, int row) {
        int first = filled.nextSetBit(0);
        moveTo(batch, row, first);
        if (Utf8.isDigit(cell.text()[cell.start()])) {
            return Optional.empty();
        }
        TotalsLabel label = TotalsLabel.of(cell.text(), cell.start(), cell.end());
        boolean isMisplaced = first < columns.size() && columns.get(first).isTyped();
        boolean isUnlikeData = isMisplaced || alwaysFilled.stream().anyMatch(position -> !filled.get(position));
        if (label == TotalsLabel.NONE && !isUnlikeData) {
            return Optional.empty();
        }
        SampleRow found = SampleRow.of(batch, row, followsBlank);
        if (!found.hasWordAt(first) || found.values().cardinality() < found.filled() - 1) {
            return Optional.empty();
        }
        List<String> words = List.of(found.cell(first).split("\\s+", -1));
        String word = label == TotalsLabel.NONE ? words.getLast() : words.getFirst();
        Role role = Role.DATA;
        if (found.filled() > 1 && label.compareTo(TotalsLabel.LOOSE) > 0) {
            role = isUnlikeData || label == TotalsLabel.RANKED ? Role.TOTALS : Role.TOTALS_IF_LAST;
        } else if (found.filled() > 1 && isUnlikeData && isLabel(word)) {
            role = Role.NAMED_TOTALS;
        } else if (isUnlikeData
                && alwaysFilled.previousSetBit(first - 1) < 0
                && isFooter(found, isMisplaced || words.size() > 2)) {
            role = Role.FOOTER;
        }
        if (role == Role.DATA) {
            return Optional.empty();
        }
        RawBatch copy = new RawBatch(1, batch.cellCount(row), batch.rowEnd(row) - batch.rowStart(row));
        copy.append(batch, row);
        String pattern = role == Role.NAMED_TOTALS ? found.patternFor(first, word) : found.pattern();
        return Optional.of(new Suspect(found, copy, batch.sheet(), role, pattern));
    }

    private static boolean isLabel(String word) {
        Cell text = Cell.of(word);
        return TotalsLabel.of(text.text(), text.start(), text.end()) != TotalsLabel.NONE;
    }

    /** A name alone in its column, right below the data, is a row that ends early. */
    private boolean isFooter(SampleRow row, boolean isNoName) {
        boolean isSetOff = followsBlank || !suspects.isEmpty();
        return row.filled() == 1
                ? isSetOff || (isNoName && row.cells().size() == 1)
                : row.filled() == 2 && isSetOff && isNoName;
    }

    private void survey(RawBatch batch, int row, Sheet sheet) {
        cell.moveToSheet(sheet);
        if (!hasData) {
            alwaysFilled.set(0, batch.cellCount(row));
            hasData = true;
        }
        alwaysFilled.clear(batch.cellCount(row), Math.max(batch.cellCount(row), alwaysFilled.length()));
        fewestCells = sheet.isGrid() ? fewestCells : Math.min(fewestCells, batch.cellCount(row));
        for (int position = 0; position < batch.cellCount(row); position++) {
            if (moveTo(batch, row, position)) {
                while (columns.size() <= position) {
                    columns.add(new ColumnSurvey());
                }
                columns.get(position).add(cell);
            } else {
                alwaysFilled.clear(position);
            }
        }
    }

    /** Says whether the cell is filled. */
    private boolean moveTo(RawBatch batch, int row, int position) {
        int at = batch.firstCell(row) + position;
        cell.moveToRow(batch.text(), batch.line(row));
        cell.moveTo(batch.cellStart(at), batch.cellEnd(at));
        cell.setNative(position, batch.cellKind(at), 0);
        cell.trim();
        return !cell.isEmpty();
    }

    void endSheet() {
        for (Suspect suspect : suspects) {
            switch (suspect.role) {
                case FOOTER -> footers.add(suspect.row);
                case NAMED_TOTALS -> subtotals.putIfAbsent(suspect.pattern, suspect.row.line());
                default -> totals.add(suspect.row);
            }
        }
        suspects.clear();
    }
}
