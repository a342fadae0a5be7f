package org.feedmill;

import org.jspecify.annotations.Nullable;

/**
 * One fault in a file.
 *
 * @param table the sheet of a workbook, or the entry of an archive that is read as sheets
 * @param line the physical line or sheet row where the record starts, or 0 for a fault of the whole file
 * @param cell the address of the cell at fault in a workbook, such as {@code C7}
 * @param column the column or field at fault, if it is one
 * @param value the text at fault, if any
 * @param stage the stage that found it
 * @param code its kind
 * @param message what was expected, and what to do
 */
public record ImportError(
        @Nullable String table,
        long line,
        @Nullable String cell,
        @Nullable String column,
        @Nullable String value,
        Stage stage,
        ErrorCode code,
        String message) {

    /** A fault whose sheet and cell are yet to be named, if it has any. */
    public ImportError(
            long line, @Nullable String column, @Nullable String value, Stage stage, ErrorCode code, String message) {
        this(null, line, null, column, value, stage, code, message);
    }

    /** A fault that belongs to no single cell. */
    public static ImportError of(long line, Stage stage, ErrorCode code, String message) {
        return new ImportError(line, null, null, stage, code, message);
    }

    /** The same fault, in this sheet. */
    public ImportError inTable(@Nullable String sheet) {
        return new ImportError(sheet, line, cell, column, value, stage, code, message);
    }

    /** The same fault, in this cell. */
    public ImportError inCell(@Nullable String address) {
        return new ImportError(table, line, address, column, value, stage, code, message);
    }
}
