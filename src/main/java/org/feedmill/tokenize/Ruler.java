package org.feedmill.tokenize;

import java.util.Arrays;
import org.feedmill.value.Utf8;

/** Finds the positions of a fixed-width record in its batch's text. A thread keeps one, and moves it from row to row. */
public final class Ruler {
    /** The offset of a byte position at which no character starts. */
    public static final int INSIDE_CHARACTER = -1;

    private static final int WIDEST_CHARACTER = 4;

    private int[] offsets = new int[256];
    private boolean plain;
    private int start;
    private int length;

    /** Measures a row of kind {@link RowKind#CELLS}. */
    public void moveTo(RawBatch batch, int row) {
        int cell = batch.firstCell(row);
        start = batch.cellStart(cell);
        plain = batch.isPlain(row);
        length = plain ? batch.cellEnd(cell) - start : measure(batch.text(), batch.cellEnd(cell), batch.measure());
    }

    /** The record's length in the template's unit. */
    public int length() {
        return length;
    }

    /** Where a position, from 0 to {@link #length()}, starts in the batch's text; or {@link #INSIDE_CHARACTER}. */
    public int offset(int position) {
        return plain ? start + position : offsets[position];
    }

    private int measure(byte[] text, int end, Measure measure) {
        boolean oneForAscii = measure.isOneForAscii();
        int position = 0;
        for (int at = start; at < end; ) {
            int run = oneForAscii ? Utf8Input.endOfAscii(text, at, end) - at : 0;
            if (position + run + WIDEST_CHARACTER >= offsets.length) {
                offsets = Arrays.copyOf(offsets, 2 * (offsets.length + run));
            }
            for (int i = 0; i < run; i++) {
                offsets[position + i] = at + i;
            }
            position += run;
            at += run;
            if (at < end) {
                offsets[position++] = at;
                for (int rest = measure.width(Utf8.codePointAt(text, at)) - 1; rest > 0; rest--) {
                    offsets[position++] = INSIDE_CHARACTER;
                }
                at += Utf8.width(text[at]);
            }
        }
        offsets[position] = end;
        return position;
    }
}
