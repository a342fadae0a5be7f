package org.feedmill.parse;

import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.config.Sheet;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.value.Faults;
import org.feedmill.value.Items;
import org.jspecify.annotations.Nullable;

/** Reads the rows of one table or kind of record into one thread's slots, by taking the steps of its parts. */
final class RowParser {
    private final RowFormat format;
    private final boolean hasHeadings;
    private final boolean isFixedWidth;
    private final boolean endsByContent;
    private final Step[] steps;
    private final Items[] lists;
    private final UniqueKeys uniqueKeys;
    private final Walk walk;
    private @Nullable Layout layoutInUse;

    RowParser(RowFormat format, Workbench bench) {
        this.format = format;
        this.hasHeadings = format.hasHeadings();
        bench.hasHeadings = hasHeadings;
        this.isFixedWidth = bench.grammar.isFixedWidth();
        this.endsByContent = format.varies() && !hasHeadings && !isFixedWidth;
        bench.lists.clear();
        this.steps = Part.bindAll(format.parts(), bench);
        this.lists = bench.lists.toArray(Items[]::new);
        this.uniqueKeys = bench.uniqueKeys;
        this.walk = new Walk(
                Cells.of(isFixedWidth),
                format.padsShortRows(),
                format.parts().stream().anyMatch(part -> part instanceof FlowPart || part instanceof RepeatPart));
    }

    /** Fills the slots, and says whether the row could be followed to its end. Those that it could not reach are faulty. */
    boolean parse(Layout layout, RawBatch raw, int row, Faults faults) {
        if (raw.kind(row).isDamaged()) {
            return reject(Stage.TOKENIZE, ErrorCode.BAD_QUOTE, raw.kind(row).advice(), raw, row, faults);
        }
        if (!layout.admitsWidthOf(raw, row)) {
            return rejectWidth(layout.width(), hasHeadings ? "in the header" : "in the template", raw, row, faults);
        }
        use(layout);
        for (Items list : lists) {
            list.clear();
        }
        walk.cells.moveTo(raw, row);
        walk.start(
                hasHeadings
                        ? layout.width()
                        : isFixedWidth || raw.sheet().isGrid() ? Integer.MAX_VALUE : raw.cellCount(row),
                faults);
        boolean onTrack = Step.takeAll(steps, walk);
        if (walk.ranShort
                || (onTrack && (walk.leftCell > 0 || (endsByContent && !format.isEmptyFrom(raw, row, walk.end))))) {
            return rejectEnd(raw, row, faults);
        }
        return onTrack;
    }

    @SuppressWarnings("ReferenceEquality")
    private void use(Layout layout) {
        if (layout != layoutInUse) {
            layoutInUse = layout;
            walk.taken = layout.taken();
            walk.reached = layout.reached();
            for (int part = 0; part < steps.length; part++) {
                steps[part].position = layout.position(part);
            }
        }
    }

    /** The row did not end where its columns did. Its cells may have shifted, so what was found in them means nothing. */
    private boolean rejectEnd(RawBatch raw, int row, Faults faults) {
        faults.takeBackRow();
        uniqueKeys.takeBack(faults.row());
        if (!hasHeadings && !isFixedWidth) {
            return rejectWidth(
                    walk.end,
                    walk.ranShort ? "the least that its flows and lists need" : "its flows and lists need",
                    raw,
                    row,
                    faults);
        }
        String message = walk.cutColumn != null
                ? "The line ends inside '" + walk.cutColumn
                        + "', whose value may thus be cut. Restore the line, or set shortRows to pad."
                : walk.ranShort
                        ? "A flow or list needs more cells than the header leaves for it. Correct the row, or set shortRows to pad."
                        : "Cell " + walk.leftCell
                                + " is filled, but the row's flow or list ends before it. Correct the row or, if that is a column of its own, declare it.";
        return reject(
                Stage.PARSE,
                walk.ranShort ? ErrorCode.ROW_TOO_SHORT : ErrorCode.ROW_TOO_LONG,
                message,
                raw,
                row,
                faults);
    }

    private boolean rejectWidth(int expected, String why, RawBatch raw, int row, Faults faults) {
        if (raw.sheet().isGrid()) {
            return rejectOutlier(expected, raw, row, faults);
        }
        boolean isShort = raw.cellCount(row) < expected;
        return reject(
                Stage.PARSE,
                isShort ? ErrorCode.ROW_TOO_SHORT : ErrorCode.ROW_TOO_LONG,
                "Expected " + expected + " cells, as " + why + ", but found " + raw.cellCount(row) + ". "
                        + (isShort
                                ? "Add the missing ones, or set shortRows to pad."
                                : "Put quotes around a cell that holds the separator, or remove the extra ones."),
                raw,
                row,
                faults);
    }

    /** A sheet's row is never short, and too long only by a value that stands in no column. */
    private boolean rejectOutlier(int width, RawBatch raw, int row, Faults faults) {

        walk.cells.moveTo(raw, row);
        String address =
                raw.sheet().address(walk.cells.filledEnd(width, raw.cellCount(row), format.trims()) - 1, raw.line(row));
        reject(
                Stage.PARSE,
                ErrorCode.ROW_TOO_LONG,
                "Expected the row to end in column " + Sheet.letters(Math.max(width - 1, 0)) + ", but " + address
                        + " is filled. Move or clear it, or give its column "
                        + (hasHeadings ? "a heading." : "a place in the template."),
                raw,
                row,
                faults);
        faults.inCell(address);
        return false;
    }

    private boolean reject(Stage stage, ErrorCode code, String message, RawBatch raw, int row, Faults faults) {
        Step.spoil(steps, 0);
        faults.add(0, null, raw.excerpt(row), stage, code, message);
        return false;
    }
}
