package org.feedmill.workbook;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.config.Limits;
import org.feedmill.spill.SpillSpace;
import org.feedmill.spill.TextList;
import org.jspecify.annotations.Nullable;

/** What each of Excel's formats gives. It reads all but the sheets as it is made. */
abstract class Book {
    /** Excel allows 31 characters. */
    private static final int LONGEST_NAME = 255;

    final Limits limits;
    final TextList strings;
    final Styles styles;

    /** The worksheets in the order of their tabs. */
    final List<Workbook.Tab> tabs = new ArrayList<>();

    DateSystem dates = DateSystem.FROM_1900;

    Book(SpillSpace space, Limits limits) {
        this.limits = limits;
        this.strings = new TextList(space);
        this.styles = new Styles(limits);
    }

    final void addTab(String name, boolean isHidden) {
        requireRoomForSheet(tabs.size());
        tabs.add(new Workbook.Tab(StringUtils.left(name, LONGEST_NAME), isHidden));
    }

    final void requireRoomForSheet(int others) {
        if (others >= limits.held() / (Character.BYTES * LONGEST_NAME)) {
            throw limits.keepsTooMany("sheets");
        }
    }

    /** Starts to read a sheet. If {@code merged} is given, it first hears of each of the sheet's merged ranges. */
    abstract CellCursor open(int tab, @Nullable Consumer<Range> merged) throws IOException;
}
