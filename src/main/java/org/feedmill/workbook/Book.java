package org.feedmill.workbook;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What each of Excel's formats gives. */
interface Book {
    /** The worksheets in the order of their tabs. */
    List<Workbook.Tab> tabs();

    DateSystem dates();

    /** Starts to read a sheet. If {@code merged} is given, it first hears of each of the sheet's merged ranges. */
    CellCursor open(int tab, @Nullable Consumer<Range> merged) throws IOException;
}
