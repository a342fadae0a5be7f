package org.feedmill.infer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.feedmill.Type;
import org.jspecify.annotations.Nullable;

/**
 * What a column holds.
 *
 * @param keys its type and that type's options; none for text
 * @param note what a reader of the template should know, or nothing
 * @param unit where something stands beside its numbers, if anything does
 * @param hasOthers whether some cells are of no such type, and go to a text column beside it
 */
record Guess(Map<String, Object> keys, String note, NumberTrial.@Nullable Unit unit, boolean hasOthers) {
    static Guess text(String note) {
        return new Guess(Map.of(), note, null, false);
    }

    static Guess of(Type type) {
        return text("").with("type", type.label());
    }

    boolean isText() {
        return keys.isEmpty();
    }

    Guess with(String key, Object value) {
        Map<String, Object> more = new LinkedHashMap<>(keys);
        more.put(key, value);
        return new Guess(more, note, unit, hasOthers);
    }

    Guess noting(String more) {
        return new Guess(keys, (note + " " + more).strip(), unit, hasOthers);
    }

    Guess beside(NumberTrial.Unit place) {
        return new Guess(keys, note, place, hasOthers);
    }

    Guess orText() {
        return new Guess(keys, note, unit, true);
    }

    /** The keys that read the cell into a field of this name, and any second field that it needs. */
    Map<String, Object> content(String name, Labels labels) {
        Map<String, Object> content = keys;
        if (unit != null) {
            List<Object> parts = new ArrayList<>(List.of(Map.of("name", labels.unlike(name + "Unit"))));
            parts.add(unit.numberGroup - 1, named(name, content));
            content = new LinkedHashMap<>(Map.of("split", unit.pattern.pattern()));
            content.put("parts", parts);
        }
        return hasOthers
                ? Map.of("oneOf", List.of(named(name, content), Map.of("name", labels.unlike(name + "Text"))))
                : content;
    }

    private static Map<String, Object> named(String name, Map<String, Object> content) {
        Map<String, Object> column = new LinkedHashMap<>(Map.of("name", name));
        column.putAll(content);
        return column;
    }
}
