package org.feedmill.spi;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column type, used as {@code {name: price, type: NAME}}. With one result, the column has that value, and takes a default
 * and checks like any other. With several, it gives a column for each, named as declared or by the list {@code parts}.
 */
public interface AnalyzerPlugin extends Plugin {
    /** The values that a cell gives, at least one. */
    List<Result> results(Options options);

    /** A new analyzer. It is asked for at load, which is the time to refuse options, and again for each thread. */
    CellAnalyzer create(Options options);

    /** Reads the cells of one column on one thread. A cell may be read more than once, and in any order. */
    @FunctionalInterface
    interface CellAnalyzer {
        /**
         * Reads a cell that has been trimmed and is not empty.
         *
         * @return a value or null for each result, of the class that its {@link org.feedmill.Type} names
         * @throws BadValueException if the cell is not of this type
         */
        List<? extends @Nullable Object> analyze(String cell) throws BadValueException;
    }
}
