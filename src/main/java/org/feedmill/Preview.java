package org.feedmill;

import java.util.List;

/**
 * The first rows of a stage, as text to show.
 *
 * @param tables the raw rows as one table, or a table for each kind of record or each dataset. They have the good rows
 *     even if the file would be refused.
 * @param errors the faults in those rows, each with the line and column to mark
 */
public record Preview(List<Table> tables, List<ImportError> errors) {

    /**
     * Rows under their headings.
     *
     * @param name the record's or dataset's name; {@code rows} for raw rows
     * @param columns the names of the fields; for raw rows, the positions from 1
     * @param lines the rows in file order
     */
    public record Table(String name, List<String> columns, List<Line> lines) {}

    /**
     * One row.
     *
     * @param line the line where its record starts
     * @param cells each value by its model's {@code format} or else in its JSON form, and null as empty text
     */
    public record Line(long line, List<String> cells) {}
}
