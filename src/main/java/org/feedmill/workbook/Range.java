package org.feedmill.workbook;

import org.apache.poi.ss.util.CellRangeAddress;

/** Merged cells. Rows and columns count from 0, and the last ones are part of it. */
record Range(int firstRow, int lastRow, int firstColumn, int lastColumn) {
    static Range of(CellRangeAddress range) {
        return new Range(range.getFirstRow(), range.getLastRow(), range.getFirstColumn(), range.getLastColumn());
    }
}
