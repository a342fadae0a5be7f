package org.feedmill.shape;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.config.Setting;
import org.feedmill.markup.Tag;
import org.feedmill.markup.XmlStyle;

/** Reads a shape that is the wanted XML itself. */
final class XmlShapeReader {
    private static final String OWN_NAMESPACE = "urn:feedmill";

    private final Setting shape;
    private final XmlStyle style;
    private final XMLStreamReader xml;

    private XmlShapeReader(Setting shape, XmlStyle style, XMLStreamReader xml) {
        this.shape = shape;
        this.style = style;
        this.xml = xml;
    }

    static Node read(Setting shape, XmlStyle style) {
        if (shape.isMap() || shape.isList()) {
            throw shape.error(
                    "with format xml, the shape is the XML itself. Write it below 'shape: |', or set format: json.");
        }
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_COALESCING, true);
        try {
            return new XmlShapeReader(shape, style, factory.createXMLStreamReader(new StringReader(shape.text())))
                    .document();
        } catch (XMLStreamException e) {
            String reason = StringUtils.substringAfter(e.getMessage(), "Message: ");
            throw shape.part(
                            "shape",
                            "",
                            e.getLocation() == null ? 0 : e.getLocation().getLineNumber())
                    .error(
                            reason.contains("PrefixUnbound")
                                    ? "the prefix '"
                                            + reason.replaceAll("(?s).*(?:Element\\w+\\?(\\w+)&.*|&(\\w+))$", "$1$2")
                                            + "' is not declared. That of directives is declared as xmlns:f=\""
                                            + OWN_NAMESPACE + "\"."
                                    : "the shape is not well-formed XML: " + reason
                                            + " Write < as &lt; and & as &amp;.");
        }
    }

    private Node document() throws XMLStreamException {
        List<Node> roots = new ArrayList<>();
        while (xml.hasNext()) {
            if (next() == XMLStreamConstants.START_ELEMENT) {
                Setting start = here("shape", "");
                roots.add(element(Map.of(), false, 0));
                if (!(roots.getFirst() instanceof Node.Parent)) {
                    throw start.error(
                            "a document has one root, which cannot repeat or be left out. Put another element around it.");
                }
            }
        }
        return roots.getFirst();
    }

    private int next() throws XMLStreamException {
        int event = xml.next();
        if (event == XMLStreamConstants.DTD || event == XMLStreamConstants.PROCESSING_INSTRUCTION) {
            throw here("shape", "")
                    .error("a shape has no DOCTYPE or processing instruction. A stylesheet can add one.");
        }
        return event;
    }

    private Setting here(String key, String text) {
        return shape.part(key, text, xml.getLocation().getLineNumber());
    }

    private Node element(Map<String, String> outer, boolean outerKeepsSpace, int depth) throws XMLStreamException {
        Directives.requireDepth(depth, here("shape", ""));
        QName name = xml.getName();
        if (name.getNamespaceURI().equals(OWN_NAMESPACE)) {
            throw here("shape", "")
                    .error("directives are attributes of your own elements, as in <Order f:each=\"orders\">.");
        }
        String written = written(name);
        Map<String, String> namespaces = namespaces(outer);
        Directives directives = new Directives("f:");
        List<Node.Leaf> attributes = attributes(directives);
        String space = xml.getAttributeValue(XMLConstants.XML_NS_URI, "space");
        boolean keepsSpace = space == null ? outerKeepsSpace : space.equals("preserve");

        List<Node> children = new ArrayList<>();
        for (int event = next(); event != XMLStreamConstants.END_ELEMENT; event = next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                children.add(element(namespaces, keepsSpace, depth + 1));
            } else if (xml.isCharacters()) {
                // A comment parts the text around it.
                String before = children.isEmpty() || !(children.getLast() instanceof Node.Leaf)
                        ? ""
                        : textOf(children.removeLast());
                children.add(new Node.Leaf(Tag.TEXT, here(written, before + xml.getText())));
            }
        }
        List<Node> content = keepsSpace ? children : withoutLayout(children);
        boolean hasText = keepsSpace || content.stream().anyMatch(Node.Leaf.class::isInstance);
        return directives.around(new Node.Parent(
                new Tag(Tag.Sort.ELEMENT, written, name.getNamespaceURI(), namespaces, hasText), attributes, content));
    }

    private String written(QName name) {
        String written = (name.getPrefix().isEmpty() ? "" : name.getPrefix() + ":") + name.getLocalPart();
        style.requireWritable(written, here("shape", ""));
        return written;
    }

    private Map<String, String> namespaces(Map<String, String> outer) {
        Map<String, String> all = new LinkedHashMap<>(outer);
        for (int i = 0; i < xml.getNamespaceCount(); i++) {
            all.put(Objects.toString(xml.getNamespacePrefix(i), ""), Objects.toString(xml.getNamespaceURI(i), ""));
        }
        all.values().removeIf(OWN_NAMESPACE::equals);
        return all;
    }

    private List<Node.Leaf> attributes(Directives directives) {
        List<Node.Leaf> attributes = new ArrayList<>();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            QName name = xml.getAttributeName(i);
            Setting value = here(written(name), xml.getAttributeValue(i));
            if (name.getNamespaceURI().equals(OWN_NAMESPACE)) {
                directives.add(name.getLocalPart(), value, "");
            } else if (name.getPrefix().equals("f")
                    && name.getNamespaceURI().toLowerCase(Locale.ROOT).contains("feedmil")) {
                throw value.error(
                        "the namespace of directives is " + OWN_NAMESPACE + ", not " + name.getNamespaceURI() + ".");
            } else {
                attributes.add(new Node.Leaf(
                        new Tag(Tag.Sort.ATTRIBUTE, value.key(), name.getNamespaceURI(), Map.of(), false), value));
            }
        }
        return attributes;
    }

    /** Takes out the white space that only lays the shape out: all of it between elements, and line breaks around text. */
    private static List<Node> withoutLayout(List<Node> children) {
        boolean isMixed = children.stream().anyMatch(child -> !textOf(child).isBlank());
        List<Node> content = new ArrayList<>();
        for (int i = 0; i < children.size(); i++) {
            if (!(children.get(i) instanceof Node.Leaf leaf)) {
                content.add(children.get(i));
                continue;
            }
            String text = i == 0 ? textOf(leaf).replaceFirst("^[ \\t]*\\n\\s*", "") : textOf(leaf);
            text = i == children.size() - 1 ? text.replaceFirst("\\s*\\n[ \\t]*\\z", "") : text;
            if (!text.isEmpty() && (isMixed || children.size() == 1)) {
                content.add(new Node.Leaf(Tag.TEXT, leaf.text().withText(text)));
            }
        }
        return content;
    }

    private static String textOf(Node node) {
        return node instanceof Node.Leaf leaf ? leaf.text().textOrEmpty() : "";
    }
}
