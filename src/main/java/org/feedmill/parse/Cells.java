package org.feedmill.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.feedmill.analyze.Cell;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.Ruler;
import org.feedmill.workbook.CellKind;

/** One row as something to take cells from: by their numbers or, in a fixed-width record, by their positions. */
abstract class Cells {
    /** What stands at a position. */
    enum Finding {
        WHOLE,
        /** The row ends before the cell does, which is empty or cut. */
        PAST_THE_END,
        /** A position in bytes falls inside a character. */
        BROKEN
    }

    /** The cell last found, untrimmed. */
    final Cell cell = new Cell();

    static Cells of(boolean fixedWidth) {
        return fixedWidth ? new Ranges() : new Separated();
    }

    abstract void moveTo(RawBatch raw, int row);

    /** The cells or positions that the row has. */
    abstract int count();

    /** The position may be {@link Place#ABSENT}. */
    abstract Finding find(int position, int width);

    /** Gives a cell that was found past the end the blanks that were cut from it. */
    void fillWithBlanks(int width) {}

    /** Goes back from a filled cell to the row. */
    void leaveBlanks() {}

    /** The position after the last one that is not empty, within a stretch; its start if all are. */
    final int filledEnd(int from, int to, boolean trims) {
        int end = Math.min(to, count());
        while (end > from && find(end - 1, 1) != Finding.BROKEN && cell.isEmpty(trims)) {
            end--;
        }
        return Math.max(end, from);
    }

    private static final class Separated extends Cells {
        private RawBatch raw = new RawBatch(0, 0, 0);
        private int first;
        private int count;
        private boolean isGrid;

        @Override
        void moveTo(RawBatch batch, int row) {
            raw = batch;
            first = batch.firstCell(row);
            count = batch.cellCount(row);
            cell.moveToRow(batch.text(), batch.line(row));
            isGrid = batch.sheet().isGrid();
            cell.moveToSheet(batch.sheet());
        }

        @Override
        int count() {
            return count;
        }

        @Override
        Finding find(int position, int width) {
            if (position < 0 || position >= count) {
                cell.moveTo(0, 0);
                cell.setNative(position, CellKind.TEXT, 0);
                return Finding.PAST_THE_END;
            }
            cell.moveTo(raw.cellStart(first + position), raw.cellEnd(first + position));
            if (isGrid) {
                cell.setNative(position, raw.cellKind(first + position), raw.cellNumber(first + position));
            }
            return Finding.WHOLE;
        }
    }

    private static final class Ranges extends Cells {
        private final Ruler ruler = new Ruler();
        private byte[] text = {};
        private int length;
        private int found;

        @Override
        void moveTo(RawBatch batch, int row) {
            ruler.moveTo(batch, row);
            text = batch.text();
            length = ruler.length();
            cell.moveToRow(text, batch.line(row));
            cell.moveToSheet(batch.sheet());
        }

        @Override
        int count() {
            return length;
        }

        @Override
        Finding find(int position, int width) {
            int from = Math.min(position, length);
            int to = Math.min(position + width, length);
            int start = ruler.offset(from);
            int end = ruler.offset(to);
            if (start == Ruler.INSIDE_CHARACTER || end == Ruler.INSIDE_CHARACTER) {
                cell.moveTo(
                        start == Ruler.INSIDE_CHARACTER ? nearestOffset(from, -1) : start,
                        end == Ruler.INSIDE_CHARACTER ? nearestOffset(to, 1) : end);
                return Finding.BROKEN;
            }
            cell.moveTo(start, end);
            if (to - from == width) {
                return Finding.WHOLE;
            }
            found = to - from;
            return Finding.PAST_THE_END;
        }

        private int nearestOffset(int position, int direction) {
            int at = position;
            while (ruler.offset(at) == Ruler.INSIDE_CHARACTER) {
                at += direction;
            }
            return ruler.offset(at);
        }

        @Override
        void fillWithBlanks(int width) {
            byte[] filled = (cell + " ".repeat(width - found)).getBytes(UTF_8);
            cell.moveToRow(filled, cell.line());
            cell.moveTo(0, filled.length);
        }

        @Override
        void leaveBlanks() {
            cell.moveToRow(text, cell.line());
        }
    }
}
