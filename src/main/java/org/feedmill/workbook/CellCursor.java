package org.feedmill.workbook;

import java.io.Closeable;
import java.io.IOException;

/** Goes through the cells of one sheet that hold anything, row by row. */
abstract class CellCursor implements Closeable {
    /** The place of the cell at hand, from 0. */
    int row = -1;

    int column = -1;

    /** Reads the next cell, and says whether there was one. */
    abstract boolean next(SheetCell into) throws IOException;
}
