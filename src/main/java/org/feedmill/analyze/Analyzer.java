package org.feedmill.analyze;

import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** Reads the cells of one column. Each worker has its own, so it may keep scratch state. */
@FunctionalInterface
public interface Analyzer {

    /** Reads a cell that is not empty, and gives null if all is well. */
    @Nullable
    Problem read(Cell cell, Value into);
}
