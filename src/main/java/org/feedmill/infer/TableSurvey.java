package org.feedmill.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.feedmill.analyze.Cell;
import org.feedmill.config.Sheet;
import org.feedmill.parse.TotalsLabel;
import org.feedmill.tokenize.RawBatch;

/** Goes through the rows of one table, which may stand on several sheets, and leaves out those that are no data. */
final class TableSurvey {
    private static final int MOST_FOOTERS = 8;
    private static final int WIDTH_TO_TELL_FOOTERS = 3;

    /** A row that is data only if other data follows. */
    private record Suspect(SampleRow row, RawBatch raw, Sheet sheet, boolean isTotals) {}

    final List<ColumnSurvey> columns = new ArrayList<>();
    final List<SampleRow> footers = new ArrayList<>();
    final List<SampleRow> totals = new ArrayList<>();

    private final List<byte[]> headings;
    private final List<Suspect> suspects = new ArrayList<>();
    private final Cell cell = new Cell();
    private int fewestCells = Integer.MAX_VALUE;
    private boolean followsBlank;
    private boolean hasLoneCells;

    TableSurvey(List<String> headings) {
        this.headings =
                headings.stream().map(heading -> heading.getBytes(UTF_8)).toList();
        headings.forEach(heading -> columns.add(new ColumnSurvey()));
    }

    /** Whether some row of a text file ends before the last column that has a heading or a value. */
    boolean hasShortRows() {
        return IntStream.range(Math.min(fewestCells, columns.size()), columns.size())
                .anyMatch(position -> !columns.get(position).isEmpty()
                        || (position < headings.size() && headings.get(position).length > 0));
    }

    void add(RawBatch batch, int row) {
        int filled = 0;
        int extent = 0;
        int asHeader = 0;
        for (int position = 0; position < batch.cellCount(row); position++) {
            if (moveTo(batch, row, position)) {
                filled++;
                extent = position + 1;
                asHeader += position < headings.size() && cell.is(headings.get(position)) ? 1 : 0;
            }
        }
        boolean isRepeatedHeader = asHeader == filled && filled >= Math.min(2, headings.size());
        boolean mayHaveShifted = !headings.isEmpty() && !batch.sheet().isGrid() && extent > headings.size();
        if (filled > 0 && !isRepeatedHeader && !mayHaveShifted) {
            addData(batch, row, filled);
        }
        followsBlank = filled == 0;
    }

    private void addData(RawBatch batch, int row, int filled) {
        boolean isTotals = filled > 1 && TotalsLabel.isIn(batch, row);
        boolean isSetOff = followsBlank || !suspects.isEmpty() || batch.cellCount(row) == 1;
        boolean isLone = filled == 1 && columns.size() >= (followsBlank ? 2 : WIDTH_TO_TELL_FOOTERS);
        if ((isTotals || (isLone && isSetOff && !hasLoneCells)) && suspects.size() < MOST_FOOTERS) {
            RawBatch copy = new RawBatch(1, batch.cellCount(row), batch.rowEnd(row) - batch.rowStart(row));
            copy.append(batch, row);
            suspects.add(new Suspect(SampleRow.of(batch, row, followsBlank), copy, batch.sheet(), isTotals));
            return;
        }
        for (Suspect suspect : suspects) {
            hasLoneCells |= !suspect.isTotals;
            survey(suspect.raw, 0, suspect.sheet);
        }
        suspects.clear();
        hasLoneCells |= filled == 1;
        survey(batch, row, batch.sheet());
    }

    private void survey(RawBatch batch, int row, Sheet sheet) {
        cell.moveToSheet(sheet);
        fewestCells = sheet.isGrid() ? fewestCells : Math.min(fewestCells, batch.cellCount(row));
        for (int position = 0; position < batch.cellCount(row); position++) {
            if (moveTo(batch, row, position)) {
                while (columns.size() <= position) {
                    columns.add(new ColumnSurvey());
                }
                columns.get(position).add(cell);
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
        suspects.forEach(suspect -> (suspect.isTotals ? totals : footers).add(suspect.row));
        suspects.clear();
    }
}
