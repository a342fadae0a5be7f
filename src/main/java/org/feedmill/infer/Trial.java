package org.feedmill.infer;

import java.util.List;
import java.util.Map;
import org.feedmill.analyze.Analyzer;
import org.feedmill.analyze.Cell;
import org.feedmill.analyze.Clues;
import org.feedmill.analyze.ColumnTypes;
import org.feedmill.config.Limits;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;

/** One way to read a column, and how its cells fare under that. */
abstract class Trial {
    /** With so many misses, and fewer hits, it looks at no more cells. */
    private static final int PATIENCE = 200;

    private long hits;
    private long misses;
    private String firstMiss = "";
    private String firstMissedText = "";

    /** The very analyzer that an import would use for a column with these keys. */
    static Analyzer analyzer(Map<String, String> keys, Clues clues) {
        Section column = Section.empty();
        for (Map.Entry<String, String> key : keys.entrySet()) {
            column = column.with(Setting.of("infer", key.getKey(), key.getValue()));
        }
        return ColumnTypes.read(column, Section.empty(), List.of("type"), Limits.DEFAULTS)
                .analyzer(clues);
    }

    static String describe(Cell cell) {
        return "'" + cell.excerpt() + "' on line " + cell.line();
    }

    abstract boolean reads(Cell cell);

    /** Takes a cell that is trimmed and not empty. */
    final void add(Cell cell) {
        if (misses > PATIENCE && misses > hits) {
            return;
        }
        if (reads(cell)) {
            hits++;
        } else if (misses++ == 0) {
            firstMiss = describe(cell);
            firstMissedText = cell.excerpt();
        }
    }

    final String firstMissedText() {
        return firstMissedText;
    }

    final long hits() {
        return hits;
    }

    final boolean fitsAll() {
        return hits > 0 && misses == 0;
    }

    final boolean fitsMost() {
        return hits > misses;
    }

    /** The cells that it could not read, to follow "but for". */
    final String exceptions() {
        return misses == 1 ? firstMiss : misses + " cells, such as " + firstMiss;
    }
}
