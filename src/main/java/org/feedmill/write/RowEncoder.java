package org.feedmill.write;

import org.feedmill.value.ByteSink;
import org.feedmill.value.Value;

/** Writes the rows of one dataset. It is immutable, and workers share it. */
public interface RowEncoder {

    /**
     * Writes a row, starting with its document's separator, since no worker knows which row will come first. Gives the
     * number of values that it defused.
     */
    int encode(Value[] row, ByteSink out);
}
