package org.feedmill.shape;

import java.util.List;
import java.util.stream.Stream;
import org.feedmill.config.Setting;
import org.feedmill.convert.Dataset;
import org.feedmill.expression.Expression;
import org.feedmill.markup.Tag;
import org.jspecify.annotations.Nullable;

/** A part of a shape as it is written, in XML or in YAML, before its names are known. */
sealed interface Node {
    /** An element, object or array. */
    record Parent(Tag tag, List<Leaf> attributes, List<Node> children) implements Node {}

    /** Text with expressions in braces. */
    record Leaf(Tag tag, Setting text) implements Node {}

    /** A JSON number, boolean or null. */
    record Literal(Tag tag, Expression value) implements Node {}

    /** The fields of the row at hand, as flat XML has them. */
    record AllFields(Dataset dataset) implements Node {}

    /**
     * Its body for each row or group.
     *
     * @param rows names the dataset or list
     * @param keys what the groups are by; none if it is for each row
     */
    record Repeat(
            Setting rows,
            List<Setting> keys,
            @Nullable Setting match,
            @Nullable Setting sort,
            Node body) implements Node {}

    record Condition(Setting test, Node body) implements Node {}

    /** The outermost repeats in it. */
    default Stream<Repeat> repeats() {
        return switch (this) {
            case Repeat repeat -> Stream.of(repeat);
            case Parent parent -> parent.children.stream().flatMap(Node::repeats);
            case Condition condition -> condition.body.repeats();
            case Leaf _, Literal _, AllFields _ -> Stream.empty();
        };
    }
}
