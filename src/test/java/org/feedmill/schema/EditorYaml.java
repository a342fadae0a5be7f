package org.feedmill.schema;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.StreamSupport;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.schema.CoreSchema;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** Reads YAML as an editor does. Unlike the loader, it takes {@code 007} for a number and an empty value for null. */
final class EditorYaml {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final LoadSettings YAML_1_2 =
            LoadSettings.builder().setSchema(new CoreSchema()).build();

    private EditorYaml() {}

    static JsonNode read(String yaml) {
        return JSON.valueToTree(withTextKeys(new Load(YAML_1_2).loadFromString(yaml)));
    }

    static List<JsonNode> readAll(String yaml) {
        return StreamSupport.stream(new Load(YAML_1_2).loadAllFromString(yaml).spliterator(), false)
                .<JsonNode>map(document -> JSON.valueToTree(withTextKeys(document)))
                .toList();
    }

    private static Object withTextKeys(Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<String, Object> copy = new LinkedHashMap<>();
            map.forEach((key, member) -> copy.put(String.valueOf(key), withTextKeys(member)));
            return copy;
        }
        return value instanceof List<?> list
                ? list.stream().map(EditorYaml::withTextKeys).toList()
                : value;
    }
}
