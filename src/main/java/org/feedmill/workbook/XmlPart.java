package org.feedmill.workbook;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.codehaus.stax2.typed.TypedValueDecoder;
import org.feedmill.config.Limits;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.NumberInput;

/** One XML part of a workbook, read element by element whatever its namespace. No DTD is read, so no entity is. */
final class XmlPart implements Closeable {
    private static final int DEEPEST = 100;

    private final XmlBytes in;
    private final XMLStreamReader2 xml;
    private final Chars chars = new Chars();
    private final XmlNames names = new XmlNames();
    private char[] text = new char[64];

    XmlPart(InputStream part, Limits limits) throws IOException {
        this.in = new XmlBytes(part, limits);
        try {
            // A factory keeps the names that its parsers have met, so none is shared.
            this.xml = (XMLStreamReader2) new InputFactoryImpl().createXMLStreamReader(in);
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
    }

    /** The name of the next element, however deep; or null at the end of the part, whose checksum has then been checked. */
    @Nullable
    String nextElement() throws IOException {
        in.startPiece();
        for (int event = next(); event != XMLStreamConstants.END_DOCUMENT; event = next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                return xml.getLocalName();
            }
        }
        return null;
    }

    /** The name of the open element's next child, or null at its end. The child before must have been read to its end. */
    @Nullable
    String nextChild() throws IOException {
        for (int event = next(); event != XMLStreamConstants.END_ELEMENT; event = next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                return xml.getLocalName();
            }
        }
        return null;
    }

    void skipElement() throws IOException {
        while (nextChild() != null) {
            skipElement();
        }
    }

    /** Goes past the element at hand, which may be far longer than a cell. */
    void skipSection() throws IOException {
        while (nextChild() != null) {
            in.startPiece();
            skipElement();
        }
    }

    private int next() throws IOException {
        try {
            in.startTag();
            int event = xml.next();
            in.endTag();
            switch (event) {
                case XMLStreamConstants.START_ELEMENT -> {
                    if (xml.getDepth() > DEEPEST) {
                        throw new IOException("its XML is nested more than " + DEEPEST + " deep");
                    }
                    names.addThoseOfTag(xml);
                }
                // The parser is lazy, and text that it had yet to pass would count toward the next tag.
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA, XMLStreamConstants.COMMENT ->
                    xml.getTextLength();
                case XMLStreamConstants.PROCESSING_INSTRUCTION -> names.add(xml.getPITarget());
                case XMLStreamConstants.DTD -> throw new IOException("it has a DTD, which Excel never writes");
                default -> {}
            }
            return event;
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
    }

    int attributes() {
        return xml.getAttributeCount();
    }

    String attributeName(int index) {
        return xml.getAttributeLocalName(index);
    }

    /** An attribute's value with no string made of it. It holds until the next call. */
    Chars attribute(int index) throws IOException {
        try {
            xml.getAttributeAs(index, chars);
            return chars;
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
    }

    /** The value of the attribute with this name, or empty text. */
    String attribute(String name) {
        for (int index = 0; index < attributes(); index++) {
            if (attributeName(index).equals(name)) {
                return xml.getAttributeValue(index);
            }
        }
        return "";
    }

    /** Reads the element at hand, which has only text, to its end. The text holds until the next call. */
    Chars text() throws IOException {
        int length = 0;
        for (int event = next(); event != XMLStreamConstants.END_ELEMENT; event = next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                throw new IOException("it has an element where text belongs");
            }
            if (event != XMLStreamConstants.COMMENT && event != XMLStreamConstants.PROCESSING_INSTRUCTION) {
                int more = xml.getTextLength();
                if (length + more > text.length) {
                    text = Arrays.copyOf(text, 2 * length + more);
                }
                System.arraycopy(xml.getTextCharacters(), xml.getTextStart(), text, length, more);
                length += more;
            }
        }
        chars.decode(text, 0, length);
        return chars;
    }

    /** Reads a shared or inline string to its end: its runs, without their phonetic guides. */
    String richText() throws IOException {
        String first = "";
        StringBuilder all = null;
        for (String child = nextChild(); child != null; child = nextChild()) {
            if (!child.equals("t") && !child.equals("r")) {
                skipElement();
                continue;
            }
            String run = child.equals("t") ? CharacterEscapes.unescape(text().toString()) : richText();
            if (first.isEmpty()) {
                first = run;
            } else {
                all = (all == null ? new StringBuilder(first) : all).append(run);
            }
        }
        return all == null ? first : all.toString();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    /** Some characters in the parser's buffer. */
    static final class Chars extends TypedValueDecoder {
        private static final int LARGEST = 999_999_999;

        private char[] buffer = {};
        private int start;
        private int end;

        @Override
        public void decode(String text) {
            decode(text.toCharArray(), 0, text.length());
        }

        @Override
        public void decode(char[] text, int from, int to) {
            buffer = text;
            start = from;
            end = to;
        }

        @Override
        public void handleEmptyValue() {
            end = start;
        }

        int length() {
            return end - start;
        }

        char charAt(int index) {
            return buffer[start + index];
        }

        void trim() {
            while (start < end && buffer[start] <= ' ') {
                start++;
            }
            while (start < end && buffer[end - 1] <= ' ') {
                end--;
            }
        }

        /** Throws a {@link NumberFormatException} if it is none. */
        double asDouble() {
            return NumberInput.parseDouble(buffer, start, length(), true);
        }

        /** The whole number that stands from this place to the end. */
        int number(int from) throws IOException {
            int number = 0;
            for (int at = start + from + (from + 1 < length() && charAt(from) == '+' ? 1 : 0); at < end; at++) {
                int digit = buffer[at] - '0';
                if (digit < 0 || digit > 9 || number > LARGEST / 10) {
                    throw new IOException("'" + this + "' is no place or index");
                }
                number = number * 10 + digit;
            }
            return number;
        }

        @Override
        public String toString() {
            return new String(buffer, start, length());
        }
    }
}
