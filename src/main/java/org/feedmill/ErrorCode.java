package org.feedmill;

import java.util.Locale;

/** Why a row was rejected or a file refused. */
public enum ErrorCode {
    /** A column's heading stands twice. */
    AMBIGUOUS_COLUMN,
    /** A date has two readings, and nothing proves one. */
    AMBIGUOUS_DATE,
    /** A number has two readings, and nothing proves one. */
    AMBIGUOUS_NUMBER,
    /** Two separators fit equally well. */
    AMBIGUOUS_SEPARATOR,
    /** A clock change skips or repeats the time. */
    AMBIGUOUS_TIME,
    /** Some bytes are not in the file's encoding. */
    BAD_ENCODING,

    /** The file is damaged, cut short, locked by a password or of a kind that is not read. */
    BAD_FILE,
    /** A quoted cell does not end properly. */
    BAD_QUOTE,
    /** A cell is not of its type, or an expression has no value. */
    BAD_VALUE,
    /** A column's check does not hold. */
    CHECK_FAILED,
    /** The file has no rows. */
    EMPTY_FILE,
    /** The document fails its stylesheet or its schema, or cannot be made. */
    INVALID_OUTPUT,
    /** Several rows of a lookup's table have the key. */
    MANY_MATCHES,
    /** The header lacks a column, or the file a table. */
    MISSING_COLUMN,
    /** A record that must be there is not. */
    MISSING_RECORD,
    /** A required cell, field or file value is empty. */
    MISSING_VALUE,
    /** A code table or a lookup lacks the value, or a shape has no parent for the row. */
    NO_MATCH,
    /** None of a feed's templates is for a file of this name. */
    NO_TEMPLATE,
    /** A record stands where its kind may not. */
    OUT_OF_ORDER,
    /** The record belongs to one that was rejected. */
    PARENT_REJECTED,
    /** The row has more cells than its columns take. */
    ROW_TOO_LONG,
    /** The row ends before its columns do. */
    ROW_TOO_SHORT,
    /** A limit is passed. */
    TOO_LARGE,
    /** More rows were rejected than {@code maxRejected} allows. */
    TOO_MANY_REJECTED,
    /** A total is wrong, or cannot be checked. */
    TOTAL_MISMATCH,
    /** No flow has the cell's value. */
    UNKNOWN_FLOW,
    /** The line is no kind of record. */
    UNKNOWN_RECORD;

    private final String label = name().toLowerCase(Locale.ROOT).replace('_', '-');

    /** The name in error files and reports, such as {@code bad-value}. */
    public String label() {
        return label;
    }
}
