package org.feedmill.markup;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import javax.xml.transform.stream.StreamSource;
import net.sf.saxon.s9api.BuildingContentHandler;
import net.sf.saxon.s9api.Location;
import net.sf.saxon.s9api.Processor;
import net.sf.saxon.s9api.SAXDestination;
import net.sf.saxon.s9api.SaxonApiException;
import net.sf.saxon.s9api.Serializer;
import net.sf.saxon.s9api.TeeDestination;
import net.sf.saxon.s9api.XmlProcessingError;
import net.sf.saxon.s9api.Xslt30Transformer;
import net.sf.saxon.s9api.XsltCompiler;
import net.sf.saxon.s9api.XsltExecutable;
import net.sf.saxon.trans.UncheckedXPathException;
import net.sf.saxon.trans.XPathException;
import net.sf.saxon.value.DateTimeValue;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.config.Limits;
import org.feedmill.config.Refusal;
import org.feedmill.config.Setting;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.XMLFilterImpl;

/** An XSLT stylesheet, compiled once by Saxon. Any number of threads may run it. */
public final class Stylesheet {
    // About what Saxon's tree takes, with the room that its arrays need to grow.
    private static final int NODE_BYTES = 48;
    private static final int ATTRIBUTE_BYTES = 96;
    private static final int CHARACTER_BYTES = 3;

    private final String fileName;
    private final Processor saxon;
    private final XsltExecutable compiled;

    public Stylesheet(Setting naming) {
        Confines confines = new Confines(naming);
        this.fileName = String.valueOf(confines.named().getFileName());
        this.saxon = new Processor(new ConfinedSaxon(confines));
        saxon.getUnderlyingConfiguration().setProcessor(saxon);
        List<XmlProcessingError> faults = new ArrayList<>();
        XsltCompiler compiler = saxon.newXsltCompiler();
        compiler.setErrorReporter(faults::add);
        try {
            this.compiled = compiler.compile(new StreamSource(confines.named().toFile()));
        } catch (SaxonApiException e) {
            throw naming.error("the stylesheet " + fileName + " has a fault"
                    + faults.stream()
                            .filter(fault -> !fault.isWarning())
                            .findFirst()
                            .map(fault -> describe(fault.getLocation(), fault.getMessage()))
                            .orElseGet(() -> describe(null, e.getMessage())));
        }
    }

    private static String describe(@Nullable Location place, @Nullable String reason) {
        return (place != null && place.getLineNumber() > 0 && place.getSystemId() != null
                        ? " on line " + place.getLineNumber() + " of " + FilenameUtils.getName(place.getSystemId())
                        : "")
                + ": " + StringUtils.stripEnd(StringUtils.normalizeSpace(reason), ".") + ".";
    }

    /** A document to be filled with events, and then transformed. */
    public Input newInput(Limits limits) {
        try {
            return new Input(saxon.newDocumentBuilder().newBuildingContentHandler(), limits);
        } catch (SaxonApiException e) {
            throw new IllegalStateException("Saxon cannot build a tree", e);
        }
    }

    /** A stylesheet needs its whole input in memory, so this counts what that takes. */
    public final class Input extends XMLFilterImpl {
        private final BuildingContentHandler tree;
        private final Limits limits;
        private long size;

        private Input(BuildingContentHandler tree, Limits limits) {
            this.tree = tree;
            this.limits = limits;
            setContentHandler(tree);
        }

        @Override
        public void startElement(String uri, String localName, String name, Attributes attributes) throws SAXException {
            grow(NODE_BYTES);
            for (int i = 0; i < attributes.getLength(); i++) {
                grow(ATTRIBUTE_BYTES + attributes.getValue(i).length());
            }
            super.startElement(uri, localName, name, attributes);
        }

        @Override
        public void characters(char[] text, int start, int length) throws SAXException {
            grow((long) CHARACTER_BYTES * length);
            super.characters(text, start, length);
        }

        private void grow(long bytes) {
            size += bytes;
            if (size > limits.xslt()) {
                throw limits.tooLargeForXslt();
            }
        }

        /**
         * Writes the result, or refuses the file.
         *
         * @param now what the stylesheet takes for the time, so that each try gives the same
         * @param watcher gets the result too
         */
        public void transform(XmlStyle style, Instant now, OutputStream out, @Nullable ContentHandler watcher)
                throws IOException {
            Xslt30Transformer transformer = compiled.load30();
            List<String> lastWords = new ArrayList<>();
            transformer.setErrorReporter(_ -> {});
            transformer.setTraceFunctionDestination(null);
            transformer.setMessageHandler(message -> {
                if (message.isTerminate()) {
                    lastWords.add(message.getStringValue());
                }
            });
            try {
                Serializer serializer = serializer(transformer, style, out);
                transformer.getUnderlyingController().setCurrentDateTime(DateTimeValue.fromJavaInstant(now));
                transformer.setGlobalContextItem(tree.getDocumentNode());
                transformer.applyTemplates(
                        tree.getDocumentNode(),
                        watcher == null ? serializer : new TeeDestination(serializer, new SAXDestination(watcher)));
            } catch (SaxonApiException | XPathException | UncheckedXPathException e) {
                if (ExceptionUtils.getRootCause(e) instanceof IOException fault
                        && !(fault instanceof FileNotFoundException)) {
                    throw fault;
                }
                XPathException known = ExceptionUtils.throwableOfType(e, XPathException.class);
                throw new Refusal(
                        0,
                        Stage.OUTPUT,
                        ErrorCode.INVALID_OUTPUT,
                        "The stylesheet " + fileName + " has stopped"
                                + describe(
                                        known == null ? null : known.getLocator(),
                                        lastWords.isEmpty() ? e.getMessage() : lastWords.getFirst())
                                + " Correct the data or the stylesheet.");
            }
        }

        private static Serializer serializer(Xslt30Transformer transformer, XmlStyle style, OutputStream out) {
            Serializer serializer = transformer.newSerializer(CloseShieldOutputStream.wrap(out));
            style.encoding()
                    .ifPresent(charset -> serializer.setOutputProperty(Serializer.Property.ENCODING, charset.name()));
            style.declaration()
                    .ifPresent(wanted -> serializer.setOutputProperty(
                            Serializer.Property.OMIT_XML_DECLARATION, wanted ? "no" : "yes"));
            style.indent()
                    .ifPresent(spaces ->
                            serializer.setOutputProperty(Serializer.Property.INDENT, spaces > 0 ? "yes" : "no"));
            return serializer;
        }
    }
}
