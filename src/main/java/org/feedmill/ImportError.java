package org.feedmill;

import org.jspecify.annotations.Nullable;

/**
 * One fault in a file.
 *
 * @param line the physical line where the record starts, or 0 for a fault of the whole file
 * @param column the column or field at fault, if it is one
 * @param value the text at fault, if any
 * @param stage the stage that found it
 * @param code its kind
 * @param message what was expected, and what to do
 */
public record ImportError(
        long line, @Nullable String column, @Nullable String value, Stage stage, ErrorCode code, String message) {

    /** A fault that belongs to no single cell. */
    public static ImportError of(long line, Stage stage, ErrorCode code, String message) {
        return new ImportError(line, null, null, stage, code, message);
    }
}
