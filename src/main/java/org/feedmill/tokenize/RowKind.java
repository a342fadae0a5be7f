package org.feedmill.tokenize;

/** What the tokenizer made of a record. */
public enum RowKind {
    CELLS,
    COMMENT,
    /** Excel's {@code sep=;} line. */
    SEPARATOR_LINE,
    TABLE_SEPARATOR,
    /** The empty place of a row that a program has taken out after the tokenizer. */
    FILTERED,
    /** A quoted cell does not end where it should. */
    OPEN_QUOTE,
    /** Stray quotes show that a separator is gone. */
    LOST_SEPARATOR;

    /** Whether it was meant as a row of cells, but cannot be cut into them. It keeps those before the damage. */
    public boolean isDamaged() {
        return this == OPEN_QUOTE || this == LOST_SEPARATOR;
    }

    /** The message for a damaged row. */
    public String advice() {
        return this == OPEN_QUOTE
                ? "A quoted cell must end with a quote before a separator or the line's end. Close it, and double any quote inside it."
                : "Quotes stand in the middle of cells, so a separator seems lost before a quoted cell. Put it back.";
    }
}
