package org.feedmill.parse;

/** What a row that was added as data may be instead, by where it stands. All but the first are read as data. */
public enum EndMark {
    /** It ends its table, and has a label such as Total. */
    TOTALS,
    /** It has such a label, and a blank row or a few words follow it. Only the sums can tell. */
    PERHAPS_TOTALS,
    /** A few words under such a row, which are a footer if that row has the sums. */
    FOOTER,
    /** A few words above a header. */
    TITLE
}
