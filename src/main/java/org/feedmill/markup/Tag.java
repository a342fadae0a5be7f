package org.feedmill.markup;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a part of a tree is called.
 *
 * @param name with its prefix, if it has one
 * @param namespaces all that are in scope at an element, by prefix; the default one has the empty prefix
 * @param hasText whether an element has text of its own, so that no line break may be added inside it
 */
public record Tag(Sort sort, String name, String uri, Map<String, String> namespaces, boolean hasText) {
    public static final Tag TEXT = of(Sort.TEXT, "");

    /** The first three are XML's, and the others JSON's. */
    public enum Sort {
        ELEMENT,
        ATTRIBUTE,
        TEXT,
        OBJECT,
        ARRAY,
        VALUE
    }

    public static Tag of(Sort sort, String name) {
        return new Tag(sort, name, "", Map.of(), false);
    }

    String localName() {
        return name.substring(name.indexOf(':') + 1);
    }

    /** The namespaces that this element must declare, where it stands in the other. */
    Map<String, String> declaredIn(@Nullable Tag parent) {
        Map<String, String> declared = new LinkedHashMap<>(namespaces);
        declared.entrySet()
                .removeIf(own -> own.getValue().equals(parent == null ? "" : parent.namespaces.get(own.getKey())));
        return declared;
    }
}
