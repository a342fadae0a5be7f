package org.feedmill.parse;

import java.util.Locale;

/** Why a row is neither accepted nor rejected. */
public enum SkipReason {
    /** A title, or a row of a block that lacks the header. */
    OUTSIDE_TABLE,
    HEADER,
    REPEATED_HEADER,
    BLANK,
    COMMENT,
    SEPARATOR_LINE,
    SKIP_PATTERN,
    TOTALS,
    /** A program has taken it out between two stages. */
    FILTERED,
    /** Every dataset of its kind has a {@code where} that leaves it out. */
    WHERE,
    /** A good row of a refused file. */
    FILE_REFUSED,
    /** The batch before has taken the row over, and accounts for it. */
    MOVED;

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
