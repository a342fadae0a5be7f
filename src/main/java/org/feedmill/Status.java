package org.feedmill;

import java.util.Locale;

/** The verdict on a file. */
public enum Status {
    /** No row was rejected. */
    DELIVERED,
    /** Some rows were rejected, and the others go on. */
    PARTIAL,
    /** No row goes on. */
    REFUSED,
    /** Its feed has had the same content before, so no row goes on. */
    DUPLICATE;

    /** The name in reports. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
