package org.feedmill.bench.wide;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.feedmill.bench.BenchException;
import org.feedmill.bench.ValueDigest;
import org.feedmill.bench.calls.UntypedCalls;

/** Reads calls back from the other output formats, to the digest that they would have as NDJSON. */
final class Documents {
    private Documents() {}

    static ValueDigest csv(Path file) throws IOException {
        UntypedCalls calls = new UntypedCalls();
        try (CsvReader<NamedCsvRecord> rows = CsvReader.builder().ofNamedCsvRecord(file)) {
            for (NamedCsvRecord row : rows) {
                calls.add(row::getField);
            }
        }
        return calls.digest();
    }

    static ValueDigest json(Path file) throws IOException {
        ValueDigest.Builder calls = new ValueDigest.Builder();
        calls.addJsonArray(file);
        return calls.build();
    }

    static ValueDigest xml(Path file) throws IOException {
        UntypedCalls calls = new UntypedCalls();
        try (InputStream in = Files.newInputStream(file)) {
            XMLStreamReader xml = XMLInputFactory.newDefaultFactory().createXMLStreamReader(in);
            xml.nextTag();
            while (xml.nextTag() == XMLStreamReader.START_ELEMENT) {
                Map<String, String> texts = new HashMap<>();
                while (xml.nextTag() == XMLStreamReader.START_ELEMENT) {
                    texts.put(xml.getLocalName(), xml.getElementText());
                }
                calls.add(texts::get);
            }
        } catch (XMLStreamException e) {
            throw new BenchException(file + " is no XML: " + e.getMessage());
        }
        return calls.digest();
    }
}
