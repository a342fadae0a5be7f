package org.feedmill.tokenize;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.feedmill.workbook.CellFormat;
import org.feedmill.workbook.CellKind;

/**
 * Gives native values to the cells of a sheet's row that a program has changed or added. The program sees a number as its
 * digits with a decimal point, so those must not be read under the template's {@code decimalMark}.
 */
final class ChangedCells {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");

    private ChangedCells() {}

    /** For the last row of a batch, which is new and has these cells. */
    static void addNatives(RawBatch batch, List<String> cells) {
        for (int position = 0; batch.sheet().isGrid() && position < cells.size(); position++) {
            setNew(batch, position, cells.get(position), false);
        }
    }

    /** For the last row of a batch, which has these cells in place of those of a row of the file. */
    static void addNatives(RawBatch batch, List<String> cells, RawBatch file, int row) {
        if (!batch.sheet().isGrid()) {
            return;
        }
        List<String> before = IntStream.range(0, file.cellCount(row))
                .mapToObj(position -> file.cell(row, position))
                .toList();
        for (int position = 0; position < cells.size(); position++) {
            String text = cells.get(position);
            String old = position < before.size() ? before.get(position) : "";
            int from = position < before.size() && old.equals(text) ? position : before.indexOf(text);
            if (from < 0) {
                setNew(
                        batch,
                        position,
                        text,
                        !old.isEmpty() && file.cellKind(file.firstCell(row) + position) == CellKind.TEXT);
            } else {
                int cell = file.firstCell(row) + from;
                batch.natives()
                        .set(
                                inLastRow(batch, position),
                                file.cellKind(cell),
                                file.cellNumber(cell),
                                file.cellFormat(cell),
                                from == position && file.isEcho(cell));
            }
        }
    }

    private static void setNew(RawBatch batch, int position, String text, boolean replacesText) {
        boolean isNumber = !replacesText && NUMBER.matcher(text).matches();
        batch.natives()
                .set(
                        inLastRow(batch, position),
                        isNumber ? CellKind.NUMBER : CellKind.TEXT,
                        isNumber ? Double.parseDouble(text) : 0,
                        CellFormat.GENERAL,
                        false);
    }

    private static int inLastRow(RawBatch batch, int position) {
        return batch.firstCell(batch.rows() - 1) + position;
    }
}
