package org.feedmill.markup;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.ValidatorHandler;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.feedmill.config.Setting;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.ls.DOMImplementationLS;
import org.w3c.dom.ls.LSInput;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.XMLFilterImpl;

/** An XML Schema, compiled once. Any number of threads may check documents with it. */
public final class Schema {
    private static final String LOCALE = "http://apache.org/xml/properties/locale";
    private static final int LONGEST_REASON = 600;

    private final String fileName;
    private final javax.xml.validation.Schema compiled;

    public Schema(Setting naming) {
        Confines confines = new Confines(naming);
        this.fileName = String.valueOf(confines.named().getFileName());
        try {
            SchemaFactory factory = SchemaFactory.newDefaultInstance();
            factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            factory.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "");
            factory.setProperty(LOCALE, Locale.ROOT);
            factory.setResourceResolver((type, namespace, publicId, location, base) ->
                    location == null ? null : read(type, location, base, confines));
            this.compiled = factory.newSchema(confines.named().toFile());
        } catch (SAXException | UncheckedIOException e) {
            String line = e instanceof SAXParseException placed && placed.getSystemId() != null
                    ? " on line " + placed.getLineNumber() + " of " + FilenameUtils.getName(placed.getSystemId())
                    : "";
            throw naming.error(
                    "the schema " + fileName + " has a fault" + line + ": " + plain(ExceptionUtils.getRootCause(e)));
        }
    }

    private static LSInput read(String type, String location, @Nullable String base, Confines confines) {
        try {
            LSInput input = ((DOMImplementationLS) DocumentBuilderFactory.newDefaultInstance()
                            .newDocumentBuilder()
                            .getDOMImplementation())
                    .createLSInput();
            if (type.equals(XMLConstants.W3C_XML_SCHEMA_NS_URI)) {
                Path file = confines.admit(location, base);
                input.setSystemId(file.toFile().toURI().toString());
                input.setByteStream(new ByteArrayInputStream(Files.readAllBytes(file)));
            } else if (location.endsWith("XMLSchema.dtd")) {
                // The W3C's own schemas name this, and need nothing of it.
                input.setCharacterStream(Reader.nullReader());
            } else {
                input.setByteStream(new ByteArrayInputStream(Files.readAllBytes(confines.admit(location, base))));
            }
            return input;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("Every JDK has a parser", e);
        }
    }

    private static String plain(Throwable fault) {
        String reason = String.valueOf(fault.getMessage()).replaceFirst("^[a-z][\\w.-]+: ", "");
        return StringUtils.abbreviateMiddle(StringUtils.stripEnd(reason, ". "), "...", LONGEST_REASON) + ".";
    }

    /** Checks one document, and tells of each fault while the event that shows it is being sent. */
    public ContentHandler validator(Consumer<String> faults) {
        ValidatorHandler validator = compiled.newValidatorHandler();
        Watcher watcher = new Watcher(faults);
        try {
            validator.setProperty(LOCALE, Locale.ROOT);
        } catch (SAXException e) {
            throw new IllegalStateException("The JDK's validator has a locale", e);
        }
        validator.setErrorHandler(watcher);
        watcher.setContentHandler(validator);
        return watcher;
    }

    /** Knows the path to the element at hand. */
    private final class Watcher extends XMLFilterImpl {
        private final Consumer<String> faults;
        private final Deque<String> path = new ArrayDeque<>();

        private final List<String> reasons = new ArrayList<>();
        private int roots;

        Watcher(Consumer<String> faults) {
            this.faults = faults;
        }

        @Override
        public void startElement(String uri, String localName, String name, Attributes attributes) throws SAXException {
            if (path.isEmpty() && ++roots == 2) {
                reasons.add("A document has just one root element.");
            }
            path.addLast(localName);
            super.startElement(uri, localName, name, attributes);
            tell();
        }

        @Override
        public void characters(char[] text, int start, int length) throws SAXException {
            if (path.isEmpty() && !new String(text, start, length).isBlank()) {
                reasons.add("A document has no text outside its root element.");
            }
            super.characters(text, start, length);
            tell();
        }

        @Override
        public void endElement(String uri, String localName, String name) throws SAXException {
            super.endElement(uri, localName, name);
            tell();
            path.removeLast();
        }

        @Override
        public void endDocument() throws SAXException {
            if (roots == 0) {
                reasons.add("It has no element. Check that the stylesheet matches the shape's names and namespace.");
            }
            super.endDocument();
            tell();
        }

        private void tell() {
            if (!reasons.isEmpty()) {
                faults.accept("The document breaks " + fileName + " at /" + String.join("/", path) + ": "
                        + String.join(" ", reasons));
                reasons.clear();
            }
        }

        /** The validator says most things twice, but names an attribute only the second time. */
        @Override
        public void error(SAXParseException fault) {
            if (reasons.isEmpty() || (reasons.size() == 1 && plain(fault).contains(" of attribute "))) {
                reasons.add(plain(fault));
            }
        }

        @Override
        public void fatalError(SAXParseException fault) {
            error(fault);
        }
    }
}
