package org.feedmill.workbook;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.poi.hssf.util.RKUtil;
import org.feedmill.spill.TextList;

/** The cells of a binary sheet. A formula's record starts like that of its cached result. */
final class XlsbCells extends CellCursor {
    private static final int ROW = 0;
    private static final int BLANK = 1;
    private static final int PACKED_NUMBER = 2;
    private static final int ERROR = 3;
    private static final int BOOLEAN = 4;
    private static final int NUMBER = 5;
    private static final int TEXT = 6;
    private static final int SHARED_TEXT = 7;
    private static final int TEXT_FORMULA = 8;
    private static final int NUMBER_FORMULA = 9;
    private static final int BOOLEAN_FORMULA = 10;
    private static final int ERROR_FORMULA = 11;
    private static final int RICH_TEXT = 0x3E;
    private static final int BEGIN_CELLS = 0x91;
    private static final int END_CELLS = 0x92;

    /** The types from blank to shared text each have a twin, this much higher, that stands in the next column. */
    private static final int SHORT_FORM = 11;

    private static final int STYLE_BITS = 0xFFFFFF;

    private final XlsbPart part;
    private final TextList strings;
    private final Styles styles;
    private boolean amongCells;

    XlsbCells(XlsbPart part, TextList strings, Styles styles) {
        this.part = part;
        this.strings = strings;
        this.styles = styles;
    }

    @Override
    boolean next(SheetCell into) throws IOException {
        for (int type = part.next(); type != XlsbPart.END; type = part.next()) {
            if (type == BEGIN_CELLS || type == END_CELLS) {
                amongCells = type == BEGIN_CELLS;
            } else if (amongCells && type == ROW) {
                row = part.data().getInt();
                column = -1;
            } else if (amongCells && (type <= SHORT_FORM + SHARED_TEXT || type == RICH_TEXT)) {
                boolean isShort = type > SHORT_FORM && type != RICH_TEXT;
                column = isShort ? column + 1 : part.data().getInt();
                if (read(isShort ? type - SHORT_FORM : type, into)) {
                    return true;
                }
            }
        }
        if (amongCells) {
            throw new EOFException();
        }
        return false;
    }

    private boolean read(int type, SheetCell into) throws IOException {
        ByteBuffer data = part.data();
        int style = data.getInt() & STYLE_BITS;
        switch (type) {
            case PACKED_NUMBER -> into.setNumber(RKUtil.decodeNumber(data.getInt()), styles.formatOf(style));
            case NUMBER, NUMBER_FORMULA -> into.setNumber(data.getDouble(), styles.formatOf(style));
            case ERROR, ERROR_FORMULA -> into.setError(data.get());
            case BOOLEAN, BOOLEAN_FORMULA -> into.setBoolean(data.get() != 0);
            case SHARED_TEXT -> into.setText(strings, data.getInt());
            case TEXT, TEXT_FORMULA -> into.setText(part.text());
            case RICH_TEXT -> {
                data.position(data.position() + 1);
                into.setText(part.text());
            }
            default -> {}
        }
        return type != BLANK;
    }

    @Override
    public void close() throws IOException {
        part.close();
    }
}
