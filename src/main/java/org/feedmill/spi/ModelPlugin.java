package org.feedmill.spi;

import java.util.List;
import org.feedmill.Type;
import org.jspecify.annotations.Nullable;

/** A domain model, used as {@code model: NAME} or, with options, as <code>model: {model: NAME, key: value}</code>. */
public interface ModelPlugin extends Plugin {
    /** The fields that a dataset of this model has, in their order. */
    List<ModelField> fields(Options options);

    /**
     * One field of a model.
     *
     * @param name its name in the dataset
     * @param type its type; a text field takes a value of any
     * @param isRequired whether a row that leaves it empty is rejected
     * @param format the pattern that previews and CSV show it with, if any
     */
    record ModelField(
            String name,
            Type type,
            boolean isRequired,
            @Nullable String format) {
        /** A field that every row must have. */
        public static ModelField required(String name, Type type) {
            return new ModelField(name, type, true, null);
        }

        /** A field that may be empty. */
        public static ModelField optional(String name, Type type) {
            return new ModelField(name, type, false, null);
        }
    }
}
