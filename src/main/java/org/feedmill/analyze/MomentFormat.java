package org.feedmill.analyze;

/** One way to write a date, a time or both. It is immutable. */
interface MomentFormat {

    /** Reads the whole cell, on whose start the cursor stands, into cleared fields. It does not check their ranges. */
    boolean read(Cell cell, TextCursor cursor, Moment into);
}
