package org.feedmill.workbook;

import java.io.IOException;
import java.util.Arrays;
import org.feedmill.spill.LongList;
import org.feedmill.spill.SpillSpace;
import org.feedmill.spill.TextList;

/** The cells of a sheet of an xls. They may stand in any order there, so all are put by, and then given row by row. */
@SuppressWarnings("EnumOrdinal") // The ordinal never leaves this class.
final class XlsCells extends CellCursor {
    private static final CellKind[] KINDS = CellKind.values();
    private static final long NONE = -1;

    // An entry is three numbers. The first is the place of its row's next cell.
    private static final int CONTENT = 1;
    private static final int KIND_STYLE_AND_COLUMN = 2;

    private final LongList entries;
    private final TextList strings;
    private final Styles styles;
    private long[] firstOfRow = {};
    private long[] lastOfRow = {};
    private long ahead = NONE;

    XlsCells(SpillSpace space, TextList strings, Styles styles) {
        this.entries = new LongList(space);
        this.strings = strings;
        this.styles = styles;
    }

    /** The content is a number's bits, a text's index, a truth or an error's code. */
    void add(int inRow, int inColumn, int style, CellKind kind, long content) {
        if (inRow >= firstOfRow.length) {
            int known = firstOfRow.length;
            firstOfRow = Arrays.copyOf(firstOfRow, 2 * inRow + 1);
            lastOfRow = Arrays.copyOf(lastOfRow, firstOfRow.length);
            Arrays.fill(firstOfRow, known, firstOfRow.length, NONE);
        }
        long entry = entries.size();
        entries.add(NONE);
        entries.add(content);
        entries.add((long) kind.ordinal() << Integer.SIZE | (long) (char) style << Character.SIZE | (char) inColumn);
        if (firstOfRow[inRow] == NONE) {
            firstOfRow[inRow] = entry;
        } else {
            entries.set(lastOfRow[inRow], entry);
        }
        lastOfRow[inRow] = entry;
    }

    @Override
    boolean next(SheetCell into) throws IOException {
        while (ahead == NONE) {
            if (row + 1 == firstOfRow.length) {
                return false;
            }
            ahead = firstOfRow[++row];
        }
        long content = entries.get(ahead + CONTENT);
        long packed = entries.get(ahead + KIND_STYLE_AND_COLUMN);
        column = (char) packed;
        ahead = entries.get(ahead);
        switch (KINDS[(int) (packed >>> Integer.SIZE)]) {
            case TEXT -> into.setText(strings, (int) content);
            case BOOLEAN -> into.setBoolean(content != 0);
            case ERROR -> into.setError((int) content);
            case UNCALCULATED -> into.setUncalculated();
            default ->
                into.setNumber(Double.longBitsToDouble(content), styles.formatOf((char) (packed >>> Character.SIZE)));
        }
        return true;
    }

    @Override
    public void close() {}
}
