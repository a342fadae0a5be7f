package org.feedmill;

import java.util.Locale;

/** The kinds of value that columns and fields hold, with the class that each has in Java. */
public enum Type {
    /** A {@link String}; so is the value of an enum. */
    TEXT,
    /** A {@link Long}, or a {@link java.math.BigInteger} where an expression has gone past 64 bits. */
    INTEGER,
    /** A {@link java.math.BigDecimal}. */
    DECIMAL,
    /** A {@link Boolean}. */
    BOOLEAN,
    /** A {@link java.time.LocalDate}. */
    DATE,
    /** A {@link java.time.LocalTime}, or a {@link java.time.OffsetTime} if it has an offset. */
    TIME,
    /** A {@link java.time.LocalDateTime}, or a {@link java.time.OffsetDateTime} if it has an offset. */
    DATETIME,
    /** A {@link java.time.Duration}. */
    DURATION,
    /** A {@link java.util.List} of values, or of maps from column to value. Only {@code repeat} makes one. */
    LIST;

    /** The name in templates. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether it is an integer or a decimal. */
    public boolean isNumber() {
        return this == INTEGER || this == DECIMAL;
    }

    /** Whether it is a date, time, datetime or duration. */
    public boolean isTemporal() {
        return this == DATE || this == TIME || this == DATETIME || this == DURATION;
    }

    /** Whether such values have a sum. */
    public boolean addsUp() {
        return isNumber() || this == DURATION;
    }
}
