package org.feedmill.bench.groups.peer;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.sax.SAXTransformerFactory;
import javax.xml.transform.sax.TransformerHandler;
import javax.xml.transform.stream.StreamResult;
import javax.xml.transform.stream.StreamSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;

/** The class path's XSLT processor, with the best grouping that it has. FastCSV feeds it events, so it parses no XML. */
public final class XsltPeer {
    private static final List<String> COLUMNS = List.of("id", "name", "division", "country");

    private XsltPeer() {}

    public static void main(String[] args) throws IOException, TransformerException, SAXException {
        SAXTransformerFactory factory = (SAXTransformerFactory) TransformerFactory.newInstance();
        String stylesheet = factory.getClass().getName().contains("saxon") ? "for-each-group.xsl" : "keys.xsl";
        TransformerHandler handler =
                factory.newTransformerHandler(new StreamSource(XsltPeer.class.getResourceAsStream(stylesheet)));
        try (CsvReader<String[]> rows = CsvReader.builder().build(StringArrayHandler.of(), Path.of(args[0]));
                OutputStream out = new BufferedOutputStream(Files.newOutputStream(Path.of(args[1])), 1 << 16)) {
            handler.setResult(new StreamResult(out));
            AttributesImpl attributes = new AttributesImpl();
            handler.startDocument();
            handler.startElement("", "rows", "rows", attributes);
            rows.skipLines(1);
            for (String[] cells : rows) {
                attributes.clear();
                for (int i = 0; i < cells.length; i++) {
                    attributes.addAttribute("", COLUMNS.get(i), COLUMNS.get(i), "CDATA", cells[i]);
                }
                handler.startElement("", "row", "row", attributes);
                handler.endElement("", "row", "row");
            }
            handler.endElement("", "rows", "rows");
            handler.endDocument();
        }
    }
}
