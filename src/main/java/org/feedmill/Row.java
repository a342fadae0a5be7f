package org.feedmill;

import java.util.Map;
import org.feedmill.config.Names;
import org.jspecify.annotations.Nullable;

/**
 * A typed row of a dataset.
 *
 * @param line the line where its record starts
 * @param values each field in its order, with null or a value of the class that its {@link Type} names
 */
public record Row(long line, Map<String, @Nullable Object> values) {

    /**
     * A field's value, or null if it is empty.
     *
     * @throws IllegalArgumentException if the dataset has no such field
     * @throws ClassCastException if the value has another class
     */
    public <T> @Nullable T get(String field, Class<T> type) {
        if (!values.containsKey(field)) {
            throw new IllegalArgumentException(Names.unknown("field", field, values.keySet()));
        }
        return type.cast(values.get(field));
    }
}
