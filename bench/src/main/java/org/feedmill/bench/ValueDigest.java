package org.feedmill.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/**
 * A fingerprint of the values in an NDJSON or XML file. Names, types and the order of records and fields count. Spelling does
 * not: white space, escapes, a number's trailing zeros or exponent, and a space for the {@code T} of a datetime. Of XML it has the
 * elements, as records, with their text and their attributes in any order.
 */
public record ValueDigest(long records, String sha256) {
    private static final JsonFactory JSON = new JsonFactory();
    private static final Pattern SQL_DATETIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d");
    private static final int SQL_DATETIME_LENGTH = "2024-02-29 23:59:59".length();

    public static ValueDigest of(Path file) throws IOException {
        if (file.toString().endsWith(".xml")) {
            return ofXml(file);
        }
        Builder digest = new Builder();
        digest.addNdjson(file);
        return digest.build();
    }

    private static ValueDigest ofXml(Path file) throws IOException {
        Builder digest = new Builder();
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.IS_COALESCING, true);
        try (InputStream in = Files.newInputStream(file)) {
            XMLStreamReader xml = factory.createXMLStreamReader(in);
            while (xml.hasNext()) {
                xml.next();
                if (xml.isStartElement()) {
                    Map<String, String> attributes = new TreeMap<>();
                    for (int i = 0; i < xml.getAttributeCount(); i++) {
                        attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
                    }
                    digest.open(xml.getLocalName(), attributes);
                } else if (xml.isCharacters()) {
                    digest.text(xml.getText());
                } else if (xml.isEndElement()) {
                    digest.close();
                }
            }
        } catch (XMLStreamException e) {
            throw new BenchException(file + " is no XML: " + e.getMessage());
        }
        return digest.build();
    }

    /** Also digests records that were never written, so that what is expected needs no file. */
    public static final class Builder {
        private final MessageDigest sha256 = newSha256();
        private final DataOutputStream canonical = new DataOutputStream(
                new BufferedOutputStream(new DigestOutputStream(OutputStream.nullOutputStream(), sha256)));
        private long records;

        /** Adds a flat record, in which all values but numbers, booleans and null stand for strings. */
        public void addRecord(List<? extends Map.Entry<String, ?>> fields) throws IOException {
            write('t', "{");
            for (Map.Entry<String, ?> field : fields) {
                write('k', field.getKey());
                Object value = field.getValue();
                if (value instanceof Number number) {
                    writeNumber(new BigDecimal(number.toString()));
                } else if (value == null || value instanceof Boolean) {
                    write('t', String.valueOf(value));
                } else {
                    writeString(value.toString());
                }
            }
            write('t', "}");
            records++;
        }

        public void addNdjson(Path file) throws IOException {
            try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), file.toFile())) {
                addAll(parser);
            }
        }

        public void addMessage(byte[] json) throws IOException {
            long before = records;
            try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), json)) {
                addAll(parser);
            }
            if (records != before + 1) {
                throw new BenchException("a message has %d records, not one".formatted(records - before));
            }
        }

        /** Adds the items of the file's one array, as if each were a line of NDJSON. */
        public void addJsonArray(Path file) throws IOException {
            try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), file.toFile())) {
                if (parser.nextToken() != JsonToken.START_ARRAY) {
                    throw new BenchException(file + " is no JSON array");
                }
                while (parser.nextToken() != null && !parser.streamReadContext().inRoot()) {
                    addToken(parser, 1);
                }
            }
        }

        private void addAll(JsonParser parser) throws IOException {
            while (parser.nextToken() != null) {
                addToken(parser, 0);
            }
        }

        public void open(String element, Map<String, String> attributes) throws IOException {
            write('t', element);
            for (Map.Entry<String, String> attribute : new TreeMap<>(attributes).entrySet()) {
                write('k', attribute.getKey());
                text(attribute.getValue());
            }
            records++;
        }

        public void text(String text) throws IOException {
            write('s', text);
        }

        public void close() throws IOException {
            write('t', "/");
        }

        public ValueDigest build() throws IOException {
            canonical.flush();
            return new ValueDigest(records, HexFormat.of().formatHex(sha256.digest()));
        }

        private void addToken(JsonParser parser, int depthOfRecords) throws IOException {
            JsonToken token = parser.currentToken();
            switch (token) {
                case PROPERTY_NAME -> write('k', parser.getString());
                case VALUE_STRING -> writeString(parser.getString());
                case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> writeNumber(parser.getDecimalValue());
                default -> write('t', token.asString());
            }
            if (parser.streamReadContext().getNestingDepth() == depthOfRecords) {
                records++;
            }
        }

        private void writeString(String text) throws IOException {
            write('s', withIsoDatetime(text));
        }

        private void writeNumber(BigDecimal number) throws IOException {
            write('n', number.stripTrailingZeros().toString());
        }

        /** The length keeps neighbouring values from running into each other. */
        private void write(char kind, String value) throws IOException {
            byte[] bytes = value.getBytes(UTF_8);
            canonical.writeLong((long) kind << Integer.SIZE | bytes.length);
            canonical.write(bytes);
        }
    }

    private static String withIsoDatetime(String text) {
        boolean isSqlDatetime = text.length() == SQL_DATETIME_LENGTH
                && SQL_DATETIME.matcher(text).matches();
        return isSqlDatetime ? text.replace(' ', 'T') : text;
    }

    private static MessageDigest newSha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
