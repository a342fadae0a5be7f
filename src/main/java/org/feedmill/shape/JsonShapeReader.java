package org.feedmill.shape;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.feedmill.Type;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.expression.Expression;
import org.feedmill.markup.Tag;
import org.feedmill.value.Value;

/** Reads a shape that is the wanted JSON, written in YAML. */
final class JsonShapeReader {
    private static final String VALUE = "$value";
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?");

    private JsonShapeReader() {}

    static Node read(Setting shape) {
        if (!shape.isMap() && !shape.isList()) {
            throw shape.error(
                    "a JSON shape is keys with values, as in {$each: rows, id: \"{id}\"}, and not text. For XML, set format: xml.");
        }
        Node root = read(shape, "", 0);
        if (root instanceof Node.Condition condition) {
            throw condition.test().error("$if cannot leave out the whole document. Put it further in.");
        }
        return root;
    }

    private static Node read(Setting setting, String name, int depth) {
        Directives.requireDepth(depth, setting);
        if (setting.isList()) {
            return parent(
                    Tag.Sort.ARRAY,
                    name,
                    setting.items().stream()
                            .map(item -> read(item, "", depth + 1))
                            .toList());
        }
        return setting.isMap()
                ? object(setting.openSection(), name, depth)
                : scalar(setting, Tag.of(Tag.Sort.VALUE, name));
    }

    private static Node object(Section object, String name, int depth) {
        Directives directives = new Directives("$");
        List<Node> members = new ArrayList<>();
        for (Setting member : object.without(VALUE).settings()) {
            String key = member.key();
            if (key.startsWith("$") && !key.startsWith("$$")) {
                directives.add(key.substring(1), member, " A key that starts with $ is written with two.");
            } else if (key.matches("(?s).*\\{.+}.*")) {
                throw member.error(
                        "a key is fixed text, and holds no expression. Write the value as a member of its own, as in name: \""
                                + key + "\".");
            } else if (member.isUnquoted() && member.textOrEmpty().isEmpty()) {
                throw member.error(
                        "'" + key + "' has no value. An expression stands in quotes, as in \"{" + key + "}\".");
            } else {
                members.add(read(member, key.startsWith("$") ? key.substring(1) : key, depth + 1));
            }
        }
        if (object.has(VALUE) && !members.isEmpty()) {
            throw object.error(VALUE + " stands for the whole item, which can have no other keys.");
        }
        Node item = directives.around(
                object.has(VALUE) ? read(object.get(VALUE), name, depth + 1) : parent(Tag.Sort.OBJECT, name, members));
        return directives.repeats() ? parent(Tag.Sort.ARRAY, name, List.of(item)) : item;
    }

    private static Node parent(Tag.Sort sort, String name, List<Node> children) {
        return new Node.Parent(Tag.of(sort, name), List.of(), children);
    }

    /** With no quotes, what JSON would read as a number, a boolean or null is one. */
    private static Node scalar(Setting setting, Tag tag) {
        String text = setting.isUnquoted() ? setting.textOrEmpty() : "";
        Value value = new Value();
        if (NUMBER.matcher(text).matches()) {
            value.setDecimal(new BigDecimal(text));
            return new Node.Literal(tag, Expression.constant(Type.DECIMAL, value));
        }
        return switch (text) {
            case "true", "false" -> new Node.Literal(tag, Expression.truth(text.equals("true")));
            case "null" -> new Node.Literal(tag, Expression.constant(null, value));
            default -> new Node.Leaf(tag, setting);
        };
    }
}
