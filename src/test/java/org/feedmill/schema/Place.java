package org.feedmill.schema;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** One value in an example, and the YAML of that example with the value changed. */
record Place(JsonNode example, JsonPointer pointer) {
    private static final String GAP = "<gap>";

    static Stream<Place> allIn(JsonNode example) {
        return new Place(example, JsonPointer.empty()).andInner();
    }

    private Stream<Place> andInner() {
        Stream<Place> inner = value().isArray()
                ? IntStream.range(0, value().size()).mapToObj(i -> new Place(example, pointer.appendIndex(i)))
                : value().propertyStream().map(member -> member(member.getKey()));
        return Stream.concat(Stream.of(this), inner.flatMap(Place::andInner));
    }

    JsonNode value() {
        return example.at(pointer);
    }

    /** It need not exist yet. */
    Place member(String key) {
        return new Place(example, pointer.appendProperty(key));
    }

    /** The YAML goes in as text, so that its spelling reaches the loader. */
    String with(String yaml) {
        if (pointer.matches()) {
            return yaml;
        }
        JsonNode copy = example.deepCopy();
        if (copy.at(pointer.head()) instanceof ArrayNode list) {
            list.set(pointer.last().getMatchingIndex(), GAP);
        } else {
            ((ObjectNode) copy.at(pointer.head())).put(pointer.last().getMatchingProperty(), GAP);
        }
        return copy.toString().replace('"' + GAP + '"', " " + yaml + " ");
    }

    String without(String key) {
        return with(((ObjectNode) value()).deepCopy().without(key).toString());
    }
}
