package org.feedmill.bench.calls.peer;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.jspecify.annotations.Nullable;

/** fastexcel-reader and Jackson. It streams rows from the file, and reads no styles. */
public final class FastExcelPeer {
    private FastExcelPeer() {}

    public static void main(String[] args) throws IOException {
        try (ReadableWorkbook workbook = new ReadableWorkbook(new File(args[0]));
                Stream<Row> sheet = workbook.getFirstSheet().openStream();
                CallWriter calls = new CallWriter(Path.of(args[1]));
                CsvWriter rejects = CsvWriter.builder().build(Path.of(args[2]))) {
            Iterator<Row> rows = sheet.iterator();
            int columns = rows.next().getCellCount();
            while (rows.hasNext()) {
                Row row = rows.next();
                Call call = parse(row);
                if (call == null) {
                    rejects.writeRecord(IntStream.range(0, columns)
                            .mapToObj(row::getCellText)
                            .toList());
                } else {
                    calls.write(call);
                }
            }
        }
    }

    /** Returns null for a row to reject. */
    private static @Nullable Call parse(Row row) {
        try {
            return new Call(
                    row.getCell(0).asNumber().longValueExact(),
                    row.getCell(1).asString(),
                    row.getCell(2).asString(),
                    StoredNumbers.toIsoDatetime(row.getCell(3).getRawValue()),
                    row.getCell(4).asNumber().longValueExact(),
                    StoredNumbers.toPrice(row.getCell(5).asNumber()),
                    row.getCell(6).asBoolean(),
                    row.getCell(7).asString(),
                    row.getCell(8).asString(),
                    row.hasCell(9) ? row.getCell(9).asString() : null);
        } catch (ExcelReaderException | NumberFormatException | ArithmeticException e) {
            return null;
        }
    }
}
