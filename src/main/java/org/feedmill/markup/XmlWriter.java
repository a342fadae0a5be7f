package org.feedmill.markup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.Deque;
import org.feedmill.Type;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.feedmill.value.Value;
import org.feedmill.value.ValueText;
import org.feedmill.write.ShownText;

/** Writes XML as UTF-8, straight from the slots' bytes. Each outermost element ends its line. */
public final class XmlWriter implements Markup {
    private static final byte[] EMPTY_END = {'/', '>'};

    private final ByteSink out;
    private final int indent;
    private final int outerDepth;
    private final Deque<Tag> open = new ArrayDeque<>();

    /** Whether the last start tag still lacks its end. */
    private boolean isInTag;

    /**
     * Writes into a sink.
     *
     * @param indent the spaces for each level; with none, there are no line breaks
     * @param outerDepth the levels that stand around what it writes
     */
    public XmlWriter(ByteSink out, int indent, int outerDepth) {
        this.out = out;
        this.indent = indent;
        this.outerDepth = outerDepth;
    }

    @Override
    public Runnable opening(Tag tag) {
        ByteSink start = new ByteSink();
        start.put(">" + (open.isEmpty() ? margin(0) : lineBreak(0)) + "<" + tag.name());
        tag.declaredIn(open.peek()).forEach((prefix, uri) -> {
            byte[] text = uri.getBytes(UTF_8);
            start.put(" xmlns" + (prefix.isEmpty() ? "" : ":" + prefix) + "=\"");
            XmlText.put(text, 0, text.length, true, start);
            start.put('"');
        });
        boolean isOutermost = open.isEmpty();
        open.push(tag);
        return () -> {
            out.put(start.bytes(), isInTag && !isOutermost ? 0 : 1, start.size());
            isInTag = true;
        };
    }

    private String lineBreak(int levelsUp) {
        return indent == 0 || open.stream().anyMatch(Tag::hasText) ? "" : "\n" + margin(levelsUp);
    }

    private String margin(int levelsUp) {
        return " ".repeat(indent * (outerDepth + open.size() - levelsUp));
    }

    @Override
    public Runnable value(Tag tag, Field field, Value[] row) {
        Value value = row[field.slot()];
        boolean inAttribute = tag.sort() == Tag.Sort.ATTRIBUTE;
        ShownText shown = field.format() == null ? null : new ShownText(field, row);
        byte[] lead = (" " + tag.name() + "=\"").getBytes(UTF_8);
        Type type = field.held();
        return () -> {
            if (!value.isPresent()) {
                return;
            }
            if (inAttribute) {
                out.put(lead, 0, lead.length);
            } else if (isInTag) {
                out.put('>');
                isInTag = false;
            }
            if (shown != null) {
                byte[] text = shown.get().getBytes(UTF_8);
                XmlText.put(text, 0, text.length, inAttribute, out);
            } else if (type == Type.TEXT) {
                XmlText.put(value.bytes(), value.start(), value.end(), inAttribute, out);
            } else {
                ValueText.write(type, value, out);
            }
            if (inAttribute) {
                out.put('"');
            }
        };
    }

    @Override
    public Runnable closing() {
        byte[] end = (lineBreak(1) + "</" + open.pop().name() + ">").getBytes(UTF_8);
        boolean endsLine = open.isEmpty();
        return () -> {
            byte[] bytes = isInTag ? EMPTY_END : end;
            out.put(bytes, 0, bytes.length);
            isInTag = false;
            if (endsLine) {
                out.put('\n');
            }
        };
    }
}
