package org.feedmill;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A typed row among those of all datasets.
 *
 * @param dataset its dataset; after parsing, its table or kind of record
 * @param ordinal its record's place among all the rows of the file, from 0, by which the converter knows it again
 * @param line the line where its record starts
 * @param values each field in its order, with null or a value of the class that its {@link Type} names
 */
public record DatasetRow(String dataset, long ordinal, long line, Map<String, @Nullable Object> values) {
    /**
     * A field's value, or null if it is empty.
     *
     * @throws IllegalArgumentException if the dataset has no such field
     * @throws ClassCastException if the value has another class
     */
    public <T> @Nullable T get(String field, Class<T> type) {
        requireField(field);
        return type.cast(values.get(field));
    }

    /**
     * The same row with another value in a field.
     *
     * @throws IllegalArgumentException if the dataset has no such field
     */
    public DatasetRow with(String field, @Nullable Object value) {
        requireField(field);
        Map<String, @Nullable Object> changed = new LinkedHashMap<>(values);
        changed.put(field, value);
        return new DatasetRow(dataset, ordinal, line, Collections.unmodifiableMap(changed));
    }

    private void requireField(String field) {
        if (!values.containsKey(field)) {
            throw new IllegalArgumentException("'" + dataset + "' has no field '" + field + "'. It has "
                    + String.join(", ", values.keySet()) + ".");
        }
    }
}
