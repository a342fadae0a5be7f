package org.feedmill.bench.calls.peer;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackageAccess;
import org.apache.poi.ss.usermodel.Comment;
import org.apache.poi.util.XMLHelper;
import org.apache.poi.xssf.eventusermodel.ReadOnlySharedStringsTable;
import org.apache.poi.xssf.eventusermodel.XSSFReader;
import org.apache.poi.xssf.eventusermodel.XSSFSheetXMLHandler;
import org.apache.poi.xssf.eventusermodel.XSSFSheetXMLHandler.SheetContentsHandler;
import org.jspecify.annotations.Nullable;
import org.xml.sax.InputSource;
import org.xml.sax.XMLReader;

/** POI's SAX handler and Jackson. */
public final class PoiSaxPeer implements SheetContentsHandler {
    private final CallWriter calls;
    private final CsvWriter rejects;
    private final String[] cells = new String[10];

    private PoiSaxPeer(CallWriter calls, CsvWriter rejects) {
        this.calls = calls;
        this.rejects = rejects;
    }

    public static void main(String[] args) throws Exception {
        try (OPCPackage workbook = OPCPackage.open(args[0], PackageAccess.READ);
                InputStream sheet = new XSSFReader(workbook).getSheetsData().next();
                CallWriter calls = new CallWriter(Path.of(args[1]));
                CsvWriter rejects = CsvWriter.builder().build(Path.of(args[2]))) {
            ReadOnlySharedStringsTable strings = new ReadOnlySharedStringsTable(workbook, false);
            XMLReader parser = XMLHelper.newXMLReader();
            // Given no styles, the handler passes numbers on as stored, and spends no time on display text.
            parser.setContentHandler(new XSSFSheetXMLHandler(null, strings, new PoiSaxPeer(calls, rejects), false));
            parser.parse(new InputSource(sheet));
        }
    }

    @Override
    public void startRow(int row) {
        Arrays.fill(cells, "");
    }

    @Override
    public void cell(String address, String value, @Nullable Comment comment) {
        // Ten columns need only one letter.
        cells[address.charAt(0) - 'A'] = value;
    }

    @Override
    public void endRow(int row) {
        if (row == 0) {
            return;
        }
        Call call = parse();
        if (call == null) {
            rejects.writeRecord(cells);
            return;
        }
        try {
            calls.write(call);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns null for a row to reject. */
    private @Nullable Call parse() {
        try {
            return new Call(
                    Long.parseLong(cells[0]),
                    cells[1],
                    cells[2],
                    StoredNumbers.toIsoDatetime(cells[3]),
                    Long.parseLong(cells[4]),
                    StoredNumbers.toPrice(new BigDecimal(cells[5])),
                    parseBoolean(cells[6]),
                    cells[7],
                    cells[8],
                    cells[9].isEmpty() ? null : cells[9]);
        } catch (IllegalArgumentException e) {
            return null;
        }
    }

    private static boolean parseBoolean(String cell) {
        return switch (cell) {
            case "TRUE" -> true;
            case "FALSE" -> false;
            default -> throw new IllegalArgumentException(cell);
        };
    }
}
