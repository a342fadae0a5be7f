package org.feedmill.workbook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.ZipOutputStream;
import org.apache.commons.text.StringEscapeUtils;
import org.feedmill.config.Sheet;
import org.feedmill.unpack.Archive;

/**
 * Writes values into an xlsx as they come, sheet after sheet. It writes no formula, so text stays text. POI's writers take
 * longer to start than most imports take.
 */
public final class XlsxWriter implements Closeable {
    private static final String OOXML = "http://schemas.openxmlformats.org";
    private static final String MAIN = " xmlns=\"" + OOXML + "/spreadsheetml/2006/main\"";
    private static final String LINKS = OOXML + "/officeDocument/2006/relationships";
    private static final int FIRST_OWN_FORMAT = 164;
    private static final Set<String> ERRORS =
            Set.of("#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#N/A");

    private final ZipOutputStream zip;
    private final Writer out;
    private final DateSystem dates;
    private final List<String> sheets = new ArrayList<>();

    /** The style of each format's code. Style 0 is the general one. */
    private final Map<String, Integer> styles = new LinkedHashMap<>();

    private long line;

    XlsxWriter(OutputStream target, DateSystem dates) {
        this.zip = new ZipOutputStream(target);
        this.out = new BufferedWriter(new OutputStreamWriter(zip, UTF_8));
        this.dates = dates;
        zip.setLevel(Deflater.BEST_SPEED);
    }

    public void startSheet(String name) throws IOException {
        endSheet();
        sheets.add(name);
        line = 0;
        // In a narrow column, Excel shows a date as ####.
        part(
                "xl/worksheets/sheet" + sheets.size() + ".xml",
                "<worksheet" + MAIN + "><sheetFormatPr defaultColWidth=\"20\" defaultRowHeight=\"15\"/><sheetData>");
    }

    private void endSheet() throws IOException {
        if (!sheets.isEmpty()) {
            out.write((line > 0 ? "</row>" : "") + "</sheetData></worksheet>");
        }
    }

    public void startRow() throws IOException {
        out.write((line > 0 ? "</row>" : "") + "<row r=\"" + (line + 1) + "\">");
        line++;
    }

    public void addText(int position, String text) throws IOException {
        addCell(position, CellKind.TEXT, text, 0, CellFormat.GENERAL);
    }

    /** A formula with no result becomes an error, since as an empty cell it would pass unmended. */
    public void addCell(int position, CellKind kind, String text, double number, CellFormat format) throws IOException {
        out.write("<c r=\"" + Sheet.letters(position) + line + "\" ");
        out.write(
                switch (kind) {
                    case TEXT -> "t=\"inlineStr\"><is><t xml:space=\"preserve\">" + escape(text) + "</t></is>";
                    case BOOLEAN -> "t=\"b\"><v>" + (Boolean.parseBoolean(text) ? 1 : 0) + "</v>";
                    case ERROR, UNCALCULATED -> "t=\"e\"><v>" + (ERRORS.contains(text) ? text : "#VALUE!") + "</v>";
                    default ->
                        "s=\"" + styles.computeIfAbsent(format.code(), code -> styles.size() + 1) + "\"><v>" + number
                                + "</v>";
                });
        out.write("</c>");
    }

    @Override
    public void close() throws IOException {
        try (out) {
            endSheet();
            writeStyles();
            writeBook();
            writeIndexes();
        }
    }

    private void writeStyles() throws IOException {
        List<String> codes = List.copyOf(styles.keySet());
        String formats = each(
                codes.size(),
                n -> "<numFmt numFmtId=\"" + (FIRST_OWN_FORMAT + n) + "\" formatCode=\"" + escape(codes.get(n - 1))
                        + "\"/>");
        part(
                "xl/styles.xml",
                "<styleSheet" + MAIN + ">" + (codes.isEmpty() ? "" : "<numFmts>" + formats + "</numFmts>")
                        + "<fonts><font><sz val=\"11\"/><name val=\"Calibri\"/></font></fonts>"
                        + "<fills><fill><patternFill patternType=\"none\"/></fill><fill><patternFill patternType=\"gray125\"/></fill></fills>"
                        + "<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf numFmtId=\"0\" xfId=\"0\"/>"
                        + each(
                                codes.size(),
                                n -> "<xf numFmtId=\"" + (FIRST_OWN_FORMAT + n)
                                        + "\" xfId=\"0\" applyNumberFormat=\"1\"/>")
                        + "</cellXfs></styleSheet>");
    }

    private void writeBook() throws IOException {
        part(
                "xl/workbook.xml",
                "<workbook" + MAIN + " xmlns:r=\"" + LINKS + "\"><workbookPr date1904=\""
                        + (dates == DateSystem.FROM_1904 ? 1 : 0) + "\"/><sheets>"
                        + each(
                                sheets.size(),
                                n -> "<sheet name=\"" + escape(sheets.get(n - 1)) + "\" sheetId=\"" + n + "\" r:id=\"r"
                                        + n + "\"/>")
                        + "</sheets></workbook>");
    }

    private void writeIndexes() throws IOException {
        links(
                "xl/_rels/workbook.xml.rels",
                link(0, "styles", "styles.xml")
                        + each(sheets.size(), n -> link(n, "worksheet", "worksheets/sheet" + n + ".xml")));
        links("_rels/.rels", link(1, "officeDocument", "xl/workbook.xml"));
        part(
                "[Content_Types].xml",
                "<Types xmlns=\"" + OOXML + "/package/2006/content-types\">"
                        + "<Default Extension=\"rels\" ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>"
                        + type("workbook", "sheet.main") + type("styles", "styles")
                        + each(sheets.size(), n -> type("worksheets/sheet" + n, "worksheet")) + "</Types>");
    }

    private void links(String name, String links) throws IOException {
        part(name, "<Relationships xmlns=\"" + OOXML + "/package/2006/relationships\">" + links + "</Relationships>");
    }

    private static String link(int id, String type, String target) {
        return "<Relationship Id=\"r" + id + "\" Type=\"" + LINKS + "/" + type + "\" Target=\"" + target + "\"/>";
    }

    private static String type(String part, String type) {
        return "<Override PartName=\"/xl/" + part
                + ".xml\" ContentType=\"application/vnd.openxmlformats-officedocument.spreadsheetml." + type
                + "+xml\"/>";
    }

    private static String each(int count, IntFunction<String> element) {
        return IntStream.rangeClosed(1, count).mapToObj(element).collect(Collectors.joining());
    }

    private static String escape(String text) {
        return StringEscapeUtils.escapeXml10(CharacterEscapes.escape(text));
    }

    private void part(String name, String start) throws IOException {
        out.flush();
        zip.putNextEntry(Archive.newEntry(name));
        out.write("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n" + start);
    }
}
