package org.feedmill.parse;

import java.util.BitSet;
import org.feedmill.analyze.Problem;
import org.feedmill.value.Faults;
import org.jspecify.annotations.Nullable;

/** How far the reading of a row has come. */
final class Walk {
    private static final Problem CUTS_A_CHARACTER = Problem.badValue(
            "whole characters between the column's positions",
            "Check the positions, and whether tokenizer.unit and tokenizer.encoding are the sender's.");

    final Cells cells;
    final boolean pads;

    /** Without flows and lists every cell has its position, and nothing depends on how far the row has come. */
    private final boolean keepsTrack;

    Faults faults = new Faults();

    /** The position after the part last read, and the furthest that this has been. */
    int next;

    int end;

    /** How far the item being read stands from its list's first. */
    int shift;

    /** The first position that the parts being read cannot have. */
    int bound;

    /** The positions of the header's columns. */
    BitSet taken = new BitSet();

    /** Those, and the positions that belong to their flows and lists. */
    BitSet reached = new BitSet();

    boolean ranShort;

    /** The position, from 1, of a filled cell that its flow or list has not taken; or 0. */
    int leftCell;

    /** The column inside which a fixed-width line ends, if that makes it short. */
    @Nullable
    String cutColumn;

    Walk(Cells cells, boolean pads, boolean keepsTrack) {
        this.keepsTrack = keepsTrack;
        this.cells = cells;
        this.pads = pads;
    }

    void start(int firstUnavailable, Faults rowFaults) {
        faults = rowFaults;
        bound = firstUnavailable;
        next = 0;
        end = 0;
        shift = 0;
        ranShort = false;
        leftCell = 0;
        cutColumn = null;
    }

    /** Where a step that is not absent stands in this row. */
    int locate(Step step) {
        return step.position == Place.NEXT ? next : step.position + shift;
    }

    /** Moves past a step's cell, and gives its position; or {@link Place#ABSENT} if the row has none for it. */
    int pass(Step step) {
        if (!keepsTrack || step.position == Place.ABSENT) {
            return step.position;
        }
        int position = locate(step);
        next = position + step.width;
        end = Math.max(end, next);
        if (next > bound) {
            ranShort |= !pads;
            return Place.ABSENT;
        }
        return position;
    }

    void read(Step step, CellReader reader) {
        Cells.Finding finding = cells.find(pass(step), step.width);
        if (finding == Cells.Finding.WHOLE) {
            reader.read(cells.cell, faults);
        } else {
            readIncomplete(finding, step.width, reader);
            if (step.position == Place.ABSENT) {
                reader.markReached(false, faults);
            }
        }
    }

    private void readIncomplete(Cells.Finding finding, int width, CellReader reader) {
        if (finding == Cells.Finding.BROKEN) {
            reader.fail(CUTS_A_CHARACTER, cells.cell, faults);
            return;
        }
        if (!reader.options.trims()) {
            cells.fillWithBlanks(width);
        }
        reader.read(cells.cell, faults);
        if (!pads && !reader.isEmpty(cells.cell) && reader.endsInFigures()) {
            ranShort = true;
            cutColumn = reader.options.label();
        }
        cells.leaveBlanks();
    }

    /** Under a header, the cells that a flow or list could have taken are still there, and must be empty. */
    void requireEmptyRest(int start, int reach) {
        int last = Math.min(reached.nextClearBit(start), reach == Part.VARIES ? bound : Math.min(start + reach, bound));
        int filled = cells.filledEnd(next, last, true);
        leftCell = filled > next ? filled : leftCell;
    }

    /** Keeps the cells of a flow or list out of the header's next column, and gives the bound to go back to. */
    int narrow(Step step, int start) {
        int outer = bound;
        int column = taken.nextSetBit(step.position == Place.NEXT ? start : start + 1);
        bound = column < 0 ? bound : Math.min(bound, column);
        return outer;
    }
}
