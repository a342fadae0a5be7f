package org.feedmill.analyze;

/** One side of a convention that a template may leave open. */
public enum Reading {
    DECIMAL_POINT("decimalMark", "decimal point"),
    DECIMAL_COMMA("decimalMark", "decimal comma"),
    DAY_FIRST("format", "day first"),
    MONTH_FIRST("format", "month first");

    private final String key;
    private final String label;

    Reading(String key, String label) {
        this.key = key;
        this.label = label;
    }

    /** The template's key that declares the convention. */
    public String key() {
        return key;
    }

    public String label() {
        return label;
    }

    public Reading rival() {
        return switch (this) {
            case DECIMAL_POINT -> DECIMAL_COMMA;
            case DECIMAL_COMMA -> DECIMAL_POINT;
            case DAY_FIRST -> MONTH_FIRST;
            case MONTH_FIRST -> DAY_FIRST;
        };
    }
}
