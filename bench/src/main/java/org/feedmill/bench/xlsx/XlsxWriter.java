package org.feedmill.bench.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.LocalDateTime;
import java.util.List;
import java.util.function.Supplier;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;

/** Packs a workbook of one sheet. It uses no library, since each has its own dialect and readers mostly meet Excel's. */
public final class XlsxWriter {
    /** Part of a cached file's path: raise it whenever the output changes. */
    public static final int VERSION = 1;

    /** A full sheet, less its header. */
    public static final int MAX_DATA_ROWS = (1 << 20) - 1;

    private static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\r\n";

    /** Fixed, so that the same rows give the same bytes. */
    private static final LocalDateTime SAVED_AT = LocalDateTime.of(2024, 3, 1, 0, 0);

    private final ZipOutputStream zip;

    private XlsxWriter(ZipOutputStream zip) {
        this.zip = zip;
    }

    /** A cell may be a String, Number, Boolean or LocalDateTime, and there may be 26 in a row. */
    public static void write(List<String> header, int rows, Supplier<List<Object>> nextRow, OutputStream out)
            throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            zip.setLevel(Deflater.BEST_SPEED);
            XlsxWriter parts = new XlsxWriter(zip);
            SharedStrings strings = new SharedStrings();
            parts.copy("[Content_Types].xml", "content-types.xml");
            parts.copy("_rels/.rels", "package-rels.xml");
            parts.copy("xl/workbook.xml", "workbook.xml");
            parts.copy("xl/_rels/workbook.xml.rels", "workbook-rels.xml");
            parts.add("xl/worksheets/sheet1.xml", xml -> new SheetXml(xml, strings).write(header, rows, nextRow));
            parts.copy("xl/styles.xml", "styles.xml");
            parts.add("xl/sharedStrings.xml", strings::write);
        }
    }

    private void copy(String part, String resource) throws IOException {
        add(part, xml -> xml.write(IOUtils.toString(XlsxWriter.class.getResource(resource), UTF_8)));
    }

    private void add(String part, IOConsumer<Writer> content) throws IOException {
        ZipEntry entry = new ZipEntry(part);
        entry.setTimeLocal(SAVED_AT);
        zip.putNextEntry(entry);
        Writer xml = new BufferedWriter(new OutputStreamWriter(zip, UTF_8));
        xml.write(DECLARATION);
        content.accept(xml);
        xml.flush();
        zip.closeEntry();
    }
}
