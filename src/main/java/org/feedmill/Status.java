package org.feedmill;

import java.util.Locale;

/** The verdict on a file. */
public enum Status {
    /** No row was rejected. */
    DELIVERED,
    /** Some rows were rejected, and the others go on. */
    PARTIAL,
    /** No row goes on. */
    REFUSED;

    /** The name in reports. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
