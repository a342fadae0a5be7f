package org.feedmill;

import java.util.List;

/**
 * A record as a tokenizer has cut it.
 *
 * @param line the line where it starts, from 1
 * @param text the record as it stands in the file, with no line end; skip patterns search it, and rejects hold it
 * @param cells its cells, untrimmed; a fixed-width record has just one
 */
public record RawRow(long line, String text, List<String> cells) {
    /** Keeps a copy of the cells. */
    public RawRow {
        cells = List.copyOf(cells);
    }
}
