package org.feedmill.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.apache.commons.io.FilenameUtils;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads what an import wrote with other parsers, which throw at anything that is not well formed or not UTF-8. */
final class Documents {
    private static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNumberLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .build();

    private Documents() {}

    static JsonNode json(Path file) throws IOException {
        return JSON.readTree(Files.readString(file));
    }

    static List<JsonNode> lines(Path file) throws IOException {
        return Files.readAllLines(file).stream().map(JSON::readTree).toList();
    }

    /** The number of records in a dataset's file, for the formats that show it. */
    static Optional<Long> records(Path file) throws IOException {
        switch (FilenameUtils.getExtension(file.toString())) {
            case "ndjson" -> {
                return Optional.of((long) lines(file).size());
            }
            case "json" -> {
                return Optional.of((long) json(file).size());
            }
            case "xml" -> requireXml(file);
            default -> Files.readString(file);
        }
        return Optional.empty();
    }

    private static void requireXml(Path file) throws IOException {
        try {
            SAXParserFactory.newDefaultNSInstance().newSAXParser().parse(file.toFile(), new DefaultHandler());
        } catch (SAXException | ParserConfigurationException e) {
            throw new AssertionError("Not well-formed XML", e);
        }
    }
}
