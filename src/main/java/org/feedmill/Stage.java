package org.feedmill;

import java.util.Locale;

/** The stage of an import that found an error. */
public enum Stage {
    TOKENIZE,
    PARSE,
    CONVERT,
    OUTPUT;

    /** The name in error files. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
