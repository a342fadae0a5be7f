package org.feedmill;

import java.util.Locale;

/** A stage of an import. */
public enum Stage {
    /** Bytes to raw cells. */
    TOKENIZE,
    /** Raw cells to typed records. */
    PARSE,
    /** Records to datasets. */
    CONVERT,
    /** Datasets to documents, and the verdict on the whole. */
    OUTPUT;

    /** The name in error files. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
