package org.feedmill.shape;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.feedmill.Type;
import org.feedmill.config.Setting;
import org.feedmill.convert.Dataset;
import org.feedmill.markup.Markup;
import org.feedmill.markup.Tag;
import org.feedmill.markup.XmlStyle;
import org.feedmill.markup.XmlText;
import org.feedmill.markup.XmlWriter;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.feedmill.value.ItemCursor;
import org.feedmill.value.Value;
import org.feedmill.write.Document;
import org.feedmill.write.RowEncoder;

/** A dataset as XML with no shape: {@code <DATASET><row><FIELD>}, and an {@code <item>} for each item of a list. */
public final class FlatXml {
    private static final Tag ROW = element("row", false);

    private FlatXml() {}

    /** Rows that the workers write one by one. Errors stand at the setting. */
    public static Document document(Dataset dataset, XmlStyle style, Setting at) {
        requireNames(dataset, style, at);
        String root = nameOf(dataset.name());
        Document.Frame frame =
                new Document.Frame(style.prolog() + "<" + root + ">\n", "", "</" + root + ">\n", style.charset());
        return new Document(dataset, "xml", frame, (row, _) -> encoder(dataset, style, row))
                .checkedBy((row, faults) -> XmlText.guard(dataset.fields(), row, faults));
    }

    private static RowEncoder encoder(Dataset dataset, XmlStyle style, Value[] row) {
        ByteSink line = new ByteSink();
        Markup markup = new XmlWriter(line, style.spaces(), 1);
        Runnable writer = within(ROW, markup, () -> fields(dataset.fields(), row, markup));
        return out -> {
            line.resize(0);
            writer.run();
            out.put(line.bytes(), 0, line.size());
            return 0;
        };
    }

    /** The same as a tree, for a stylesheet or a schema. */
    static Node tree(Dataset dataset, XmlStyle style, Setting at) {
        requireNames(dataset, style, at);
        Node row = new Node.Parent(ROW, List.of(), List.of(new Node.AllFields(dataset)));
        return new Node.Parent(
                element(dataset.name(), false),
                List.of(),
                List.of(new Node.Repeat(at.withText(dataset.name()), List.of(), null, null, row)));
    }

    /** An element for each field that is not null. */
    static Runnable fields(List<Field> fields, Value[] row, Markup markup) {
        List<Runnable> parts = new ArrayList<>();
        for (Field field : fields) {
            Value value = row[field.slot()];
            Runnable element = field(field.name(), field, row, markup);
            parts.add(() -> {
                if (value.isPresent()) {
                    element.run();
                }
            });
        }
        return Markup.inTurn(parts);
    }

    private static Runnable field(String name, Field field, Value[] row, Markup markup) {
        if (field.held() != Type.LIST) {
            return within(element(name, true), markup, () -> markup.value(Tag.TEXT, field, row));
        }
        return within(element(name, false), markup, () -> {
            // An empty item keeps the others in their places.
            Runnable item = field.isGrouped()
                    ? within(element("item", false), markup, () -> fields(field.item(), row, markup))
                    : field("item", field.item().getFirst(), row, markup);
            ItemCursor cursor = new ItemCursor(row);
            return () -> cursor.forEach(row[field.slot()], item);
        });
    }

    private static Runnable within(Tag tag, Markup markup, Supplier<Runnable> content) {
        return Markup.inTurn(List.of(markup.opening(tag), markup.content(), content.get(), markup.closing()));
    }

    private static Tag element(String name, boolean hasText) {
        return new Tag(Tag.Sort.ELEMENT, nameOf(name), "", Map.of(), hasText);
    }

    private static String nameOf(String name) {
        return name.replaceAll("[^\\p{L}\\p{Nd}_.-]|[\\u00AA\\u00B5\\u00BA]", "_")
                .replaceFirst("^(?![\\p{L}_])", "_");
    }

    private static void requireNames(Dataset dataset, XmlStyle style, Setting at) {
        style.requireWritable(nameOf(dataset.name()), at);
        requireNames(dataset.fields(), style, at);
    }

    private static void requireNames(List<Field> fields, XmlStyle style, Setting at) {
        Map<String, String> taken = new HashMap<>();
        for (Field field : fields) {
            String element = nameOf(field.name());
            String other = taken.put(element, field.name());
            if (other != null) {
                throw at.error("in XML, '" + other + "' and '" + field.name() + "' would both be <" + element
                        + ">. Rename one.");
            }
            style.requireWritable(element, at);
            requireNames(field.item(), style, at);
        }
    }
}
