package org.feedmill.bench.wide;

import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.util.List;
import java.util.function.Supplier;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.feedmill.bench.calls.CallsTable;

/** Writes a table as xls, with native numbers and dates, on as many sheets as it fills. */
final class XlsWriter {
    private static final int ROWS_BELOW_A_HEADER = (1 << 16) - 1;

    /** POI builds the whole workbook in memory. */
    static final int MAX_ROWS = 8 * ROWS_BELOW_A_HEADER;

    private final CellStyle datetime;

    private XlsWriter(Workbook workbook) {
        datetime = workbook.createCellStyle();
        datetime.setDataFormat(workbook.createDataFormat().getFormat("yyyy-mm-dd hh:mm:ss"));
    }

    static void write(CallsTable table, OutputStream out) throws IOException {
        try (Workbook workbook = new HSSFWorkbook()) {
            XlsWriter writer = new XlsWriter(workbook);
            Supplier<List<Object>> rows = table.generators().get();
            for (int left = table.rows(); left > 0; left -= ROWS_BELOW_A_HEADER) {
                Sheet sheet = workbook.createSheet();
                writer.fill(sheet.createRow(0), table.header());
                for (int row = 1; row <= Math.min(left, ROWS_BELOW_A_HEADER); row++) {
                    writer.fill(sheet.createRow(row), rows.get());
                }
            }
            workbook.write(out);
        }
    }

    private void fill(Row row, List<?> values) {
        for (int column = 0; column < values.size(); column++) {
            if (!values.get(column).equals("")) {
                fill(row.createCell(column), values.get(column));
            }
        }
    }

    private void fill(Cell cell, Object value) {
        switch (value) {
            case Number number -> cell.setCellValue(number.doubleValue());
            case Boolean flag -> cell.setCellValue(flag);
            case LocalDateTime at -> {
                cell.setCellValue(at);
                cell.setCellStyle(datetime);
            }
            default -> cell.setCellValue(value.toString());
        }
    }
}
