package org.feedmill.engine;

import org.feedmill.parse.ColumnSums;
import org.feedmill.parse.Grammar;
import org.feedmill.parse.TotalsRow;
import org.feedmill.value.Faults;

/** What a totals row may add up: the rows since the last such row, as on a page, or all of its block. */
final class TableSums {
    private final ColumnSums sinceTotals;
    private final ColumnSums ofBlock;
    private long block;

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

    void check(TotalsRow stated, Faults faults) {
        if (stated.hasOtherText()) {
            stated.suspect(sinceTotals, faults);
            stated.suspect(ofBlock, faults);
        } else if (!stated.agreesWith(ofBlock)) {
            stated.check(sinceTotals, faults);
        }
        sinceTotals.clear();
    }
}
