package org.feedmill;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The first rows of a stage, as text to show.
 *
 * @param status the verdict on the rows that were read
 * @param tables the raw rows, as a table for each sheet; or a table for each kind of record or each dataset. They have the
 *     good rows even if the file would be refused.
 * @param errors the faults in those rows, and the causes of a refusal
 */
public record Preview(Status status, List<Table> tables, List<ImportError> errors) {

    /** The errors that mark no row, such as a missing column. */
    public List<ImportError> otherErrors() {
        Set<ImportError> marked = tables.stream()
                .flatMap(table -> table.rows.stream())
                .flatMap(row -> row.marks.stream())
                .map(Mark::error)
                .collect(Collectors.toSet());
        return errors.stream().filter(error -> !marked.contains(error)).toList();
    }

    /**
     * Rows under their headings.
     *
     * @param name the record's or dataset's name; for raw rows, the sheet's, or else {@code rows}
     * @param columns the names of the fields; for raw rows, the positions from 1
     * @param rows the good and the rejected rows, in file order
     */
    public record Table(String name, List<String> columns, List<Line> rows) {

        /** The rows that have no fault. */
        public List<Line> lines() {
            return rows.stream().filter(row -> row.marks.isEmpty()).toList();
        }
    }

    /**
     * One row.
     *
     * @param line the line where its record starts
     * @param cells each value by its model's {@code format} or else in its JSON form, and null as empty text. A rejected row
     *     has the text that the file has for each field, where that is known.
     * @param json a good row of a dataset as JSON; else empty
     * @param marks its faults
     */
    public record Line(long line, List<String> cells, String json, List<Mark> marks) {}

    /**
     * A fault in a row.
     *
     * @param position that of the cell at fault, from 0; or {@link #WHOLE_ROW}
     * @param error the fault
     */
    public record Mark(int position, ImportError error) {
        /** The position of a fault that is no one cell's. */
        public static final int WHOLE_ROW = -1;
    }
}
