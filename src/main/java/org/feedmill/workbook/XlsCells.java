package org.feedmill.workbook;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.feedmill.spill.Pages;
import org.feedmill.spill.SpillSpace;
import org.feedmill.spill.TextList;

/** The cells of a sheet of an xls. They may stand in any order there, so all are put by, and then given row by row. */
@SuppressWarnings("EnumOrdinal") // The ordinal never leaves this class.
final class XlsCells extends CellCursor {
    private static final CellKind[] KINDS = CellKind.values();
    private static final long NONE = -1;

    // Where an entry has its fields. The first is the address of its row's next cell.
    private static final int CONTENT = 8;
    private static final int COLUMN = 16;
    private static final int STYLE = 18;
    private static final int KIND = 20;
    private static final int ENTRY = 21;

    private final Pages entries;
    private final TextList strings;
    private final Styles styles;
    private long[] firstOfRow = {};
    private long[] lastOfRow = {};
    private long ahead = NONE;

    XlsCells(SpillSpace space, TextList strings, Styles styles) {
        this.entries = new Pages(space);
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
        long address = entries.reserve(ENTRY);
        int at = Pages.offset(address);
        entries.page(address)
                .putLong(at, NONE)
                .putLong(at + CONTENT, content)
                .putChar(at + COLUMN, (char) inColumn)
                .putChar(at + STYLE, (char) style)
                .put(at + KIND, (byte) kind.ordinal());
        if (firstOfRow[inRow] == NONE) {
            firstOfRow[inRow] = address;
        } else {
            entries.page(lastOfRow[inRow]).putLong(Pages.offset(lastOfRow[inRow]), address);
        }
        lastOfRow[inRow] = address;
    }

    @Override
    boolean next(SheetCell into) throws IOException {
        while (ahead == NONE) {
            if (row + 1 == firstOfRow.length) {
                return false;
            }
            ahead = firstOfRow[++row];
        }
        ByteBuffer page = entries.page(ahead);
        int at = Pages.offset(ahead);
        long content = page.getLong(at + CONTENT);
        column = page.getChar(at + COLUMN);
        ahead = page.getLong(at);
        switch (KINDS[page.get(at + KIND)]) {
            case TEXT -> into.setText(strings, (int) content);
            case BOOLEAN -> into.setBoolean(content != 0);
            case ERROR -> into.setError((int) content);
            case UNCALCULATED -> into.setUncalculated();
            default -> into.setNumber(Double.longBitsToDouble(content), styles.formatOf(page.getChar(at + STYLE)));
        }
        return true;
    }

    @Override
    public void close() {}
}
