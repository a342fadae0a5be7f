package org.feedmill.spi;

import java.util.List;
import org.feedmill.Type;
import org.jspecify.annotations.Nullable;

/**
 * A rule, used as {@code {set: [a, b], NAME: [x, y]}}: its name is the key that lists its inputs, and {@code set} names a
 * field for each result.
 */
public interface RulePlugin extends Plugin {
    /** The type of each input, which is checked at load. A decimal input takes an integer too. */
    List<Type> inputs(Options options);

    /** The values that it gives, at least one. */
    List<Result> results(Options options);

    /** A new rule. It is asked for at load, which is the time to refuse options, and again for each thread. */
    RowRule create(Options options);

    /** Works on the rows of one dataset on one thread. A row may come more than once, and in any order. */
    @FunctionalInterface
    interface RowRule {
        /**
         * Works out one row's results. It is not called if an input could not be read.
         *
         * @param inputs a value or null for each input, of the class that its {@link Type} names
         * @return a value or null for each result
         * @throws BadValueException if the inputs have no results
         */
        List<? extends @Nullable Object> apply(List<@Nullable Object> inputs) throws BadValueException;
    }
}
