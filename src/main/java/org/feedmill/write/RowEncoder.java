package org.feedmill.write;

import org.feedmill.value.ByteSink;

/** Writes the rows of one dataset, from one worker's slots. */
public interface RowEncoder {

    /**
     * Writes the row now in the slots, starting with its document's separator, since no worker knows which row will come first. Gives the
     * number of values that it defused.
     */
    int encode(ByteSink out);
}
