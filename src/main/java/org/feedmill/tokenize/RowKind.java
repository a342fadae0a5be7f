package org.feedmill.tokenize;

/** What the tokenizer made of a record. */
public enum RowKind {
    CELLS,
    COMMENT,
    /** Excel's {@code sep=;} line. */
    SEPARATOR_LINE,
    TABLE_SEPARATOR,
    /** A quoted cell does not end where it should. */
    OPEN_QUOTE,
    /** Stray quotes show that a separator is gone. */
    LOST_SEPARATOR;

    /** Whether it was meant as a row of cells, but cannot be cut into them. It keeps those before the damage. */
    public boolean isDamaged() {
        return this == OPEN_QUOTE || this == LOST_SEPARATOR;
    }
}
