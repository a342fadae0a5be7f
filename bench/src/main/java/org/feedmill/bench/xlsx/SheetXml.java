package org.feedmill.bench.xlsx;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.List;
import java.util.function.Supplier;

/** The worksheet part, with the attributes that Excel puts on rows and cells. */
final class SheetXml {
    private static final String START = """
            <worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" \
            xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" \
            xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" mc:Ignorable="x14ac" \
            xmlns:x14ac="http://schemas.microsoft.com/office/spreadsheetml/2009/9/ac">\
            <dimension ref="A1:%s"/><sheetViews><sheetView tabSelected="1" workbookViewId="0"/></sheetViews>\
            <sheetFormatPr defaultRowHeight="15" x14ac:dyDescent="0.25"/><sheetData>""";
    private static final String END = """
            </sheetData><pageMargins left="0.7" right="0.7" top="0.75" bottom="0.75" header="0.3" footer="0.3"/>\
            </worksheet>""";

    /** An index into {@code cellXfs} in {@code styles.xml}. */
    private static final String DATETIME_STYLE = " s=\"1\"";

    private static final LocalDateTime SERIAL_ZERO = LocalDateTime.of(1899, 12, 30, 0, 0);
    private static final double SECONDS_IN_DAY = 24 * 60 * 60;
    private static final MathContext DOUBLE_DIGITS = new MathContext(17);

    private final Writer xml;
    private final SharedStrings strings;

    SheetXml(Writer xml, SharedStrings strings) {
        this.xml = xml;
        this.strings = strings;
    }

    void write(List<String> header, int rows, Supplier<List<Object>> nextRow) throws IOException {
        xml.write(START.formatted(address(header.size() - 1, rows + 1)));
        writeRow(1, header);
        for (int row = 2; row <= rows + 1; row++) {
            writeRow(row, nextRow.get());
        }
        xml.write(END);
    }

    private void writeRow(int row, List<?> cells) throws IOException {
        xml.write("<row r=\"" + row + "\" spans=\"1:" + cells.size() + "\" x14ac:dyDescent=\"0.25\">");
        for (int column = 0; column < cells.size(); column++) {
            writeCell(address(column, row), cells.get(column));
        }
        xml.write("</row>");
    }

    private void writeCell(String address, Object value) throws IOException {
        if (value instanceof Number number) {
            writeValue(address, "", digits(number.doubleValue()));
        } else if (value instanceof LocalDateTime at) {
            writeValue(
                    address,
                    DATETIME_STYLE,
                    digits(Duration.between(SERIAL_ZERO, at).toSeconds() / SECONDS_IN_DAY));
        } else if (value instanceof Boolean flag) {
            writeValue(address, " t=\"b\"", flag ? "1" : "0");
        } else if (value instanceof String text && !text.isEmpty()) {
            writeValue(address, " t=\"s\"", Integer.toString(strings.use(text)));
        }
    }

    private void writeValue(String address, String attributes, String value) throws IOException {
        xml.write("<c r=\"" + address + "\"" + attributes + "><v>" + value + "</v></c>");
    }

    /** Excel saves up to 17 digits of the double, so a reader meets 1.1 as 1.1000000000000001. */
    private static String digits(double number) {
        return new BigDecimal(number).round(DOUBLE_DIGITS).stripTrailingZeros().toPlainString();
    }

    private static String address(int column, int row) {
        return Character.toString('A' + column) + row;
    }
}
