package org.feedmill.workbook;

/** What a cell holds, and so what its text is. Every cell of a text file is text. */
public enum CellKind {
    TEXT,
    BOOLEAN,
    /** Up to 15 digits with a decimal point, after the leading zeros that its format shows. */
    NUMBER,
    /** A whole number of over 15 digits, of which Excel keeps only the first. */
    LONG_NUMBER,
    DATE,
    TIME,
    DATETIME,
    DURATION,
    /** A number that is formatted as a date, and that the calendar has no day for. */
    NO_SUCH_DAY,
    ERROR,
    /** A formula with no cached result. */
    UNCALCULATED;

    /** Whether the workbook stores it as a number. */
    public boolean isNumeric() {
        return switch (this) {
            case NUMBER, LONG_NUMBER, DATE, TIME, DATETIME, DURATION, NO_SUCH_DAY -> true;
            case TEXT, BOOLEAN, ERROR, UNCALCULATED -> false;
        };
    }
}
