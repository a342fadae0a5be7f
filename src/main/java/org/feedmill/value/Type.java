package org.feedmill.value;

import java.util.Locale;

/** The kinds of value that columns and fields hold. */
public enum Type {
    TEXT,
    INTEGER,
    DECIMAL,
    BOOLEAN,
    DATE,
    TIME,
    DATETIME,
    DURATION;

    /** The name in templates. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isNumber() {
        return this == INTEGER || this == DECIMAL;
    }

    /** Whether a totals row may hold the sum of such values. */
    public boolean addsUp() {
        return isNumber() || this == DURATION;
    }
}
