package org.feedmill.analyze;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.feedmill.config.Sheet;
import org.feedmill.value.Utf8;
import org.feedmill.workbook.CellKind;
import org.jspecify.annotations.Nullable;

/** A cursor on the cell being read, which is well-formed UTF-8. */
public final class Cell {
    private byte[] text = {};
    private int start;
    private int end;
    private long line;
    private Sheet sheet = Sheet.NONE;
    private int position = -1;
    private CellKind kind = CellKind.TEXT;
    private double number;

    /** A cell that stands in no file. */
    public static Cell of(String content) {
        Cell cell = new Cell();
        byte[] bytes = content.getBytes(UTF_8);
        cell.moveToRow(bytes, 0);
        cell.moveTo(0, bytes.length);
        return cell;
    }

    public void moveToRow(byte[] rowText, long rowLine) {
        text = rowText;
        line = rowLine;
    }

    public void moveToSheet(Sheet newSheet) {
        sheet = newSheet;
        kind = CellKind.TEXT;
    }

    /** Says where the cell stands in a workbook's row, and what it holds beside its text. */
    public void setNative(int newPosition, CellKind newKind, double stored) {
        position = newPosition;
        kind = newKind;
        number = stored;
    }

    /** Moves to a piece of another cell. Only the whole of a native value is one. */
    public void moveInto(Cell whole, int newStart, int newEnd) {
        moveToRow(whole.text, whole.line);
        moveToSheet(whole.sheet);
        moveTo(newStart, newEnd);
        setNative(
                whole.position,
                newStart == whole.start && newEnd == whole.end ? whole.kind : CellKind.TEXT,
                whole.number);
    }

    public void moveTo(int newStart, int newEnd) {
        start = newStart;
        end = newEnd;
    }

    public void trim() {
        // Most cells have nothing to trim, and are then not stored again.
        if (start < end && text[start] > ' ' && text[end - 1] > ' ') {
            return;
        }
        int first = Utf8.trimStart(text, start, end);
        moveTo(first, Utf8.trimEnd(text, first, end));
    }

    public byte[] text() {
        return text;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    public long line() {
        return line;
    }

    public Sheet sheet() {
        return sheet;
    }

    public int position() {
        return position;
    }

    /** Null outside a workbook. */
    public @Nullable String address() {
        return sheet.address(position, line);
    }

    public CellKind kind() {
        return kind;
    }

    /** The number that a workbook stores in a cell of a numeric kind. */
    public double number() {
        return number;
    }

    public boolean isEmpty() {
        return start == end;
    }

    /** Whether it is empty, or would be if it were trimmed. */
    public boolean isEmpty(boolean onceTrimmed) {
        return (onceTrimmed ? Utf8.trimStart(text, start, end) : start) == end;
    }

    public boolean is(byte[] spelling) {
        return Arrays.equals(text, start, end, spelling, 0, spelling.length);
    }

    /** The text for a message, cut short if it is long. */
    public String excerpt() {
        return Utf8.excerpt(text, start, end);
    }

    @Override
    public String toString() {
        return Utf8.string(text, start, end);
    }
}
