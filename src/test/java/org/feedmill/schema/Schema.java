package org.feedmill.schema;

import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;

/** One of Feedmill's JSON Schemas, and the parts of it that describe a place in a document. */
final class Schema {
    private static final SchemaRegistry FACTORY = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);

    /** These test a value, and offer an editor nothing to complete. */
    private static final List<String> CONDITIONS = List.of("if", "not", "dependencies");

    /** A schema within the whole, known by its JSON pointer. */
    record Part(String pointer, JsonNode node) {
        Part get(String keyword) {
            return new Part(pointer + "/" + keyword, node.path(keyword));
        }

        boolean isClosed() {
            return node.path("additionalProperties").isBoolean()
                    && !node.get("additionalProperties").asBoolean();
        }

        List<String> keys() {
            return node.path("properties")
                    .propertyStream()
                    .map(Map.Entry::getKey)
                    .toList();
        }

        List<String> choices() {
            return node.path("enum").valueStream().map(JsonNode::asString).toList();
        }

        /** The members of an object, or the items of an array. */
        List<Part> children() {
            List<Part> children = new ArrayList<>();
            node.propertyNames().forEach(name -> children.add(get(name)));
            for (int i = 0; node.isArray() && i < node.size(); i++) {
                children.add(new Part(pointer + "/" + i, node.get(i)));
            }
            return children;
        }
    }

    private final String location;
    private final Map<String, com.networknt.schema.Schema> validators = new HashMap<>();
    private final Part root;

    Schema(String kind) {
        this.location = "classpath:org/feedmill/schema/" + kind + ".schema.json";
        this.root = new Part("", validator("").getSchemaNode());
    }

    static List<String> faultsAsDraft7(JsonNode schema) {
        return faults(FACTORY.getSchema(SchemaLocation.of("classpath:draft-07/schema")), schema);
    }

    List<String> faults(JsonNode document) {
        return faults(validator(""), document);
    }

    private static List<String> faults(com.networknt.schema.Schema validator, JsonNode document) {
        return validator.validate(document).stream()
                .map(error -> error.getInstanceLocation() + ": " + error.getMessage())
                .toList();
    }

    private com.networknt.schema.Schema validator(String pointer) {
        return validators.computeIfAbsent(
                pointer, absent -> FACTORY.getSchema(SchemaLocation.of(location + "#" + pointer)));
    }

    /** Every part that an editor may complete from. */
    List<Part> parts() {
        return within(root).toList();
    }

    private static Stream<Part> within(Part part) {
        return Stream.concat(
                Stream.of(part),
                part.children().stream()
                        .filter(child -> CONDITIONS.stream().noneMatch(it -> child.pointer.endsWith("/" + it)))
                        .flatMap(Schema::within));
    }

    /** Its own description, or that of the part that it refers to. */
    String description(Part part) {
        return part.node.has("description") || !part.node.has("$ref")
                ? part.node.path("description").asString()
                : description(referredToBy(part));
    }

    /** The parts that describe the value at a place, with every alternative of an {@code anyOf}. */
    List<Part> at(JsonNode document, JsonPointer place) {
        List<Part> parts = applied(root, document).toList();
        JsonNode value = document;
        for (JsonPointer rest = place; !rest.matches(); rest = rest.tail()) {
            String key = rest.getMatchingProperty();
            boolean isItem = value.isArray();
            JsonNode inner = isItem ? value.path(rest.getMatchingIndex()) : value.path(key);
            parts = parts.stream()
                    .map(part -> isItem ? part.get("items") : member(part, key))
                    .flatMap(part -> applied(part, inner))
                    .distinct()
                    .toList();
            value = inner;
        }
        return parts;
    }

    private static Part member(Part object, String key) {
        if (object.keys().contains(key)) {
            return object.get("properties").get(key);
        }
        return object.node
                .path("patternProperties")
                .propertyStream()
                .filter(pattern ->
                        Pattern.compile(pattern.getKey()).matcher(key).find())
                .map(pattern -> object.get("patternProperties").get(pattern.getKey()))
                .findFirst()
                .orElse(object.get("additionalProperties"));
    }

    private Stream<Part> applied(Part part, JsonNode value) {
        if (!part.node.isObject()) {
            return Stream.empty();
        }
        List<Part> inner = new ArrayList<>(part.get("allOf").children());
        inner.addAll(part.get("anyOf").children());
        if (part.node.has("$ref")) {
            inner.add(referredToBy(part));
        }
        if (part.node.has("if")) {
            inner.add(part.get(validator(part.pointer + "/if").validate(value).isEmpty() ? "then" : "else"));
        }
        return Stream.concat(Stream.of(part), inner.stream().flatMap(it -> applied(it, value)));
    }

    private Part referredToBy(Part part) {
        String pointer = part.node.get("$ref").asString().substring(1);
        return new Part(pointer, root.node.requiredAt(pointer));
    }
}
