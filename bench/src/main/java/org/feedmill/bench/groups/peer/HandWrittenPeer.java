package org.feedmill.bench.groups.peer;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** FastCSV, a map of all rows in memory, and Woodstox. */
public final class HandWrittenPeer {
    private record Division(String name, String country) {}

    private record User(long id, String name) {}

    private HandWrittenPeer() {}

    public static void main(String[] args) throws IOException, XMLStreamException {
        Map<Division, List<User>> groups = new LinkedHashMap<>();
        try (CsvReader<String[]> rows = CsvReader.builder().build(StringArrayHandler.of(), Path.of(args[0]))) {
            rows.skipLines(1);
            for (String[] cells : rows) {
                groups.computeIfAbsent(new Division(cells[2], cells[3]), key -> new ArrayList<>())
                        .add(new User(Long.parseLong(cells[0]), cells[1]));
            }
        }
        try (OutputStream out = Files.newOutputStream(Path.of(args[1]))) {
            XMLStreamWriter xml = XMLOutputFactory.newInstance().createXMLStreamWriter(out, "UTF-8");
            xml.writeStartDocument();
            xml.writeStartElement("Users");
            for (Map.Entry<Division, List<User>> group : groups.entrySet()) {
                write(group.getKey(), group.getValue(), xml);
            }
            xml.writeEndDocument();
            xml.close();
        }
    }

    private static void write(Division division, List<User> users, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeStartElement("Division");
        xml.writeAttribute("name", division.name);
        xml.writeAttribute("country", division.country);
        xml.writeAttribute("size", String.valueOf(users.size()));
        for (User user : users) {
            xml.writeStartElement("User");
            xml.writeAttribute("id", String.valueOf(user.id));
            xml.writeCharacters(user.name);
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
}
