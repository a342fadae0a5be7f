package org.feedmill.analyze;

import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** Reads the cells of one column. Each worker has its own, so it may keep scratch state. */
@FunctionalInterface
public interface Analyzer {

    /** Reads a cell that is not empty, and gives null if all is well. */
    @Nullable
    Problem read(Cell cell, Value into);

    /**
     * As {@link #read}, for a place that calls analyzers of many classes in turn. There a call through the interface costs more
     * than reading most cells, and naming the usual classes avoids it.
     */
    static @Nullable Problem dispatch(Analyzer analyzer, Cell cell, Value into) {
        if (analyzer instanceof TextType text) {
            return text.read(cell, into);
        }
        if (analyzer instanceof NumberAnalyzer number) {
            return number.read(cell, into);
        }
        return analyzer instanceof MomentAnalyzer moment ? moment.read(cell, into) : analyzer.read(cell, into);
    }
}
