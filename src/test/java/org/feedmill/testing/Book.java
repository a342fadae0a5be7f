package org.feedmill.testing;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.FormulaError;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.usermodel.Workbook;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;

/** A workbook that POI writes, sheet by sheet and row by row. */
public final class Book {
    public enum Format {
        XLSX,
        XLS
    }

    /** A number with its format. */
    public record Shown(double number, String format) {}

    /** A formula, whose result POI works out. */
    public record Formula(String text) {}

    private final Workbook workbook;
    private final Map<String, CellStyle> styles = new HashMap<>();
    private Sheet sheet;
    private int rows;

    public Book(Format format) {
        workbook = format == Format.XLS ? new HSSFWorkbook() : new XSSFWorkbook();
    }

    public static Book xlsx() {
        return new Book(Format.XLSX);
    }

    public Book sheet(String name) {
        sheet = workbook.createSheet(name);
        rows = 0;
        return this;
    }

    public Book hidden() {
        workbook.setSheetHidden(workbook.getSheetIndex(sheet), true);
        return this;
    }

    public Book merge(String range) {
        sheet.addMergedRegion(CellRangeAddress.valueOf(range));
        return this;
    }

    public Book from1904() {
        if (workbook instanceof XSSFWorkbook xlsx) {
            xlsx.getCTWorkbook().getWorkbookPr().setDate1904(true);
        } else {
            ((DateWindow1904Record) ((HSSFWorkbook) workbook)
                            .getInternalWorkbook()
                            .findFirstRecordBySid(DateWindow1904Record.sid))
                    .setWindowing((short) 1);
        }
        return this;
    }

    /** Empty text is no cell, and a row with no cells is not written. */
    public Book row(Object... values) {
        if (sheet == null) {
            sheet("Data");
        }
        Row row = values.length == 0 ? null : sheet.createRow(rows);
        rows++;
        for (int position = 0; position < values.length; position++) {
            if (!values[position].equals("")) {
                set(row.createCell(position), values[position]);
            }
        }
        return this;
    }

    private void set(Cell cell, Object value) {
        switch (value) {
            case Shown shown -> {
                cell.setCellValue(shown.number);
                cell.setCellStyle(styles.computeIfAbsent(shown.format, this::style));
            }
            case Formula formula -> {
                cell.setCellFormula(formula.text);
                workbook.getCreationHelper().createFormulaEvaluator().evaluateFormulaCell(cell);
            }
            case Number number -> cell.setCellValue(number.doubleValue());
            case Boolean truth -> cell.setCellValue(truth);
            case FormulaError error -> cell.setCellErrorValue(error.getCode());
            default -> cell.setCellValue((String) value);
        }
    }

    private CellStyle style(String format) {
        CellStyle style = workbook.createCellStyle();
        style.setDataFormat(workbook.createDataFormat().getFormat(format));
        return style;
    }

    public Workbook poi() {
        return workbook;
    }

    public byte[] bytes() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            workbook.write(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }
}
