package org.feedmill.workbook;

import java.io.IOException;
import org.feedmill.spill.TextList;

/** The cells of a sheet's XML. Rows and cells need not state their places, and the sheet's stated size is not trusted. */
final class XlsxCells extends CellCursor {
    private static final int LETTERS = 26;
    private static final int MOST_LETTERS = 3;

    /** The values of a cell's {@code t}. */
    private enum Stored {
        NUMBER,
        SHARED_TEXT,
        TEXT,
        BOOLEAN,
        ERROR,
        ISO_DATE
    }

    private final XmlPart xml;
    private final TextList strings;
    private final Styles styles;
    private final DateSystem dates;
    private Stored stored = Stored.NUMBER;
    private int style;

    XlsxCells(XmlPart xml, TextList strings, Styles styles, DateSystem dates) {
        this.xml = xml;
        this.strings = strings;
        this.styles = styles;
        this.dates = dates;
    }

    @Override
    boolean next(SheetCell into) throws IOException {
        for (String name = xml.nextElement(); name != null; name = xml.nextElement()) {
            if (name.equals("c")) {
                readAttributes();
                if (readContent(into)) {
                    return true;
                }
            } else if (name.equals("row")) {
                startRow();
            } else if (name.equals("extLst")
                    || name.equals("AlternateContent")
                    || name.endsWith("ontrols")
                    || name.equals("oleObjects")) {
                // A drawing's anchor has a row element too.
                xml.skipSection();
            }
        }
        return false;
    }

    private void startRow() throws IOException {
        row++;
        column = -1;
        for (int i = 0; i < xml.attributes(); i++) {
            if (xml.attributeName(i).equals("r")) {
                row = xml.attribute(i).number(0) - 1;
                break;
            }
        }
    }

    private void readAttributes() throws IOException {
        column++;
        stored = Stored.NUMBER;
        style = 0;
        for (int i = 0; i < xml.attributes(); i++) {
            String name = xml.attributeName(i);
            if (name.equals("r")) {
                moveTo(xml.attribute(i));
            } else if (name.equals("t")) {
                stored = stored(xml.attribute(i));
            } else if (name.equals("s")) {
                style = xml.attribute(i).number(0);
            }
        }
    }

    private void moveTo(XmlPart.Chars address) throws IOException {
        int letters = 0;
        int position = 0;
        for (; letters < Math.min(address.length(), MOST_LETTERS) && address.charAt(letters) >= 'A'; letters++) {
            position = position * LETTERS + (address.charAt(letters) & 0x1F);
        }
        column = letters > 0 ? position - 1 : column;
        row = letters > 0 && letters < address.length() ? address.number(letters) - 1 : row;
    }

    private static Stored stored(XmlPart.Chars type) {
        return switch (type.length() == 0 ? 'n' : type.charAt(0)) {
            case 'n' -> Stored.NUMBER;
            case 's' -> type.length() == 1 ? Stored.SHARED_TEXT : Stored.TEXT;
            case 'b' -> Stored.BOOLEAN;
            case 'e' -> Stored.ERROR;
            case 'd' -> Stored.ISO_DATE;
            default -> Stored.TEXT;
        };
    }

    /** Reads the cell to its end, and says whether it holds anything. */
    private boolean readContent(SheetCell into) throws IOException {
        boolean hasValue = false;
        boolean hasFormula = false;
        for (String child = xml.nextChild(); child != null; child = xml.nextChild()) {
            if (child.equals("v") && !hasValue) {
                hasValue = readValue(xml.text(), into);
            } else if (child.equals("is")) {
                into.setText(xml.richText());
                hasValue = true;
            } else {
                hasFormula |= child.equals("f");
                xml.skipElement();
            }
        }
        if (hasFormula && !hasValue) {
            into.setUncalculated();
        }
        return hasValue || hasFormula;
    }

    private boolean readValue(XmlPart.Chars value, SheetCell into) throws IOException {
        if (stored != Stored.TEXT) {
            value.trim();
            if (value.length() == 0) {
                return false;
            }
        }
        switch (stored) {
            case NUMBER -> readNumber(value, into);
            case SHARED_TEXT -> into.setText(strings, value.number(0));
            case TEXT -> into.setText(CharacterEscapes.unescape(value.toString()));
            case BOOLEAN -> into.setBoolean(isTrue(value.toString()));
            case ERROR -> into.setError(value.toString());
            case ISO_DATE -> IsoCells.read(value.toString(), styles.formatOf(style), dates, into);
        }
        return true;
    }

    private static boolean isTrue(String value) {
        return !value.equals("0") && !value.equalsIgnoreCase("false");
    }

    private void readNumber(XmlPart.Chars value, SheetCell into) {
        try {
            into.setNumber(value.asDouble(), styles.formatOf(style));
        } catch (NumberFormatException e) {
            into.setError(value.toString());
        }
    }

    @Override
    public void close() throws IOException {
        xml.close();
    }
}
