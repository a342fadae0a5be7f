package org.feedmill;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record as a tokenizer has cut it.
 *
 * @param table its sheet, if the file has sheets
 * @param line the line where it starts, from 1
 * @param text the record as it stands in the file, with no line end; skip patterns search it, and rejects hold it
 * @param cells its cells, untrimmed; a fixed-width record has just one
 */
public record RawRow(@Nullable String table, long line, String text, List<String> cells) {
    /** Keeps a copy of the cells. */
    public RawRow {
        cells = List.copyOf(cells);
    }

    /** A record of a file that has no sheets. */
    public RawRow(long line, String text, List<String> cells) {
        this(null, line, text, cells);
    }

    /** The same record with other cells. Its text stays as it came. */
    public RawRow withCells(List<String> others) {
        return new RawRow(table, line, text, others);
    }

    /** The same record with another cell at this position, from 0. */
    public RawRow withCell(int position, String cell) {
        List<String> others = new ArrayList<>(cells);
        others.set(position, cell);
        return withCells(others);
    }
}
