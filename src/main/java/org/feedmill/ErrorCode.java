package org.feedmill;

import java.util.Locale;

/** Why a row was rejected or a file refused. */
public enum ErrorCode {
    AMBIGUOUS_COLUMN,
    AMBIGUOUS_DATE,
    AMBIGUOUS_NUMBER,
    AMBIGUOUS_SEPARATOR,
    AMBIGUOUS_TIME,
    BAD_ENCODING,

    BAD_FILE,
    BAD_QUOTE,
    BAD_VALUE,
    CHECK_FAILED,
    EMPTY_FILE,
    MISSING_COLUMN,
    MISSING_RECORD,
    MISSING_VALUE,
    NO_MATCH,
    OUT_OF_ORDER,
    PARENT_REJECTED,
    ROW_TOO_LONG,
    ROW_TOO_SHORT,
    TOO_LARGE,
    TOO_MANY_REJECTED,
    TOTAL_MISMATCH,
    UNKNOWN_FLOW,
    UNKNOWN_RECORD;

    private final String label = name().toLowerCase(Locale.ROOT).replace('_', '-');

    /** The name in error files and reports, such as {@code bad-value}. */
    public String label() {
        return label;
    }
}
