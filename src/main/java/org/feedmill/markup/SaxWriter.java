package org.feedmill.markup;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.Type;
import org.feedmill.config.Refusal;
import org.feedmill.value.Field;
import org.feedmill.value.Value;
import org.feedmill.write.ShownText;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;

/** Gives XML to a schema or a stylesheet as events, with no text between. */
public final class SaxWriter implements Markup {
    @FunctionalInterface
    private interface Event {
        void send() throws SAXException;
    }

    private record Open(Tag tag, Map<String, String> declared) {}

    private final ContentHandler handler;
    private final Deque<Open> open = new ArrayDeque<>();
    private final AttributesImpl attributes = new AttributesImpl();

    public SaxWriter(ContentHandler handler) {
        this.handler = handler;
    }

    @Override
    public Runnable opening(Tag tag) {
        open.push(new Open(tag, tag.declaredIn(open.isEmpty() ? null : open.element().tag)));
        return NOTHING;
    }

    @Override
    public Runnable content() {
        Open element = open.element();
        String localName = element.tag.localName();
        boolean isRoot = open.size() == 1;
        return sending(() -> {
            if (isRoot) {
                handler.startDocument();
            }
            for (Map.Entry<String, String> namespace : element.declared.entrySet()) {
                handler.startPrefixMapping(namespace.getKey(), namespace.getValue());
            }
            handler.startElement(element.tag.uri(), localName, element.tag.name(), attributes);
            attributes.clear();
        });
    }

    @Override
    public Runnable value(Tag tag, Field field, Value[] row) {
        Value value = row[field.slot()];
        ShownText shown = new ShownText(field, row);
        String localName = tag.localName();
        return sending(() -> {
            if (!value.isPresent()) {
                return;
            }
            if (field.held() == Type.TEXT) {
                XmlText.check(value);
            }
            String text = shown.get();
            if (tag.sort() == Tag.Sort.ATTRIBUTE) {
                attributes.addAttribute(tag.uri(), localName, tag.name(), "CDATA", text);
            } else {
                handler.characters(text.toCharArray(), 0, text.length());
            }
        });
    }

    @Override
    public Runnable closing() {
        Open element = open.pop();
        String localName = element.tag.localName();
        boolean isRoot = open.isEmpty();
        return sending(() -> {
            handler.endElement(element.tag.uri(), localName, element.tag.name());
            for (String prefix : element.declared.keySet()) {
                handler.endPrefixMapping(prefix);
            }
            if (isRoot) {
                handler.endDocument();
            }
        });
    }

    private static Runnable sending(Event event) {
        return () -> {
            try {
                event.send();
            } catch (SAXException e) {
                throw new Refusal(
                        0, Stage.OUTPUT, ErrorCode.INVALID_OUTPUT, "The document cannot be made: " + e.getMessage());
            }
        };
    }
}
