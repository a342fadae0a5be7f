package org.feedmill.engine;

import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.parse.ColumnSums;
import org.feedmill.parse.EndMark;
import org.feedmill.parse.Grammar;
import org.feedmill.parse.TotalsRow;
import org.feedmill.value.Faults;
import org.jspecify.annotations.Nullable;

/** What a totals row may add up: the rows since the last such row, as on a page, or all of its block. */
final class TableSums {
    private final ColumnSums sinceTotals;
    private final ColumnSums ofBlock;
    private long block;
    private boolean lastHadTheSums;

    TableSums(Grammar grammar) {
        this.sinceTotals = new ColumnSums(grammar);
        this.ofBlock = new ColumnSums(grammar);
    }

    void enterBlock(long number) {
        if (number != block) {
            block = number;
            sinceTotals.clear();
            ofBlock.clear();
        }
    }

    void add(ColumnSums rows) {
        sinceTotals.add(rows);
        ofBlock.add(rows);
    }

    /** Adds the faults of a row at a table's end, and says whether it is a totals row rather than data. */
    boolean judge(EndMark mark, BatchSums.@Nullable Totalled totalled, Faults faults) {
        if (mark == EndMark.TITLE || (mark == EndMark.FOOTER && lastHadTheSums)) {
            reject(
                    ErrorCode.ROW_TOO_SHORT,
                    "This row has only a few words and stands "
                            + (mark == EndMark.TITLE
                                    ? "above a header, so it may be a title"
                                    : "under a totals row, so it may be a footer")
                            + ". If it is, match it with a skip pattern; if it is data, set shortRows to pad.",
                    faults);
        } else if (mark != EndMark.FOOTER) {
            lastHadTheSums = totalled != null && addUpTo(totalled, faults);
        }
        return totalled != null && totalled.own() == null;
    }

    /** Says whether the row counts as totals. */
    private boolean addUpTo(BatchSums.Totalled row, Faults faults) {
        add(row.above());
        TotalsRow stated = row.stated();
        ColumnSums own = row.own();
        if (own == null) {
            if (!stated.agreesWith(ofBlock)) {
                stated.check(sinceTotals, faults);
            }
        } else if (stated.mustBeTotalsOf(sinceTotals) || stated.mustBeTotalsOf(ofBlock)) {
            reject(
                    ErrorCode.TOTAL_MISMATCH,
                    "This row has a label such as Total and the sums of the rows above, but other text too, or more rows below. If it is a totals row, match it or its footer with a skip pattern; if it is data, import the rejects as they are.",
                    faults);
        } else {
            add(own);
            return false;
        }
        sinceTotals.clear();
        return true;
    }

    private static void reject(ErrorCode code, String message, Faults faults) {
        faults.add(0, null, null, Stage.PARSE, code, message);
    }
}
