package org.feedmill.parse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.feedmill.Report;
import org.feedmill.config.Sheet;

/** The first of the columns, blocks and sheets that a file has and its template does not ask for. */
public final class IgnoredParts {
    private static final int MOST_NAMES = 1000;

    // Each with its place, as Sheet numbers them.
    private final Map<String, Long> headings = new LinkedHashMap<>();
    private final Map<Report.Example, Long> blocks = new LinkedHashMap<>();
    private final Map<String, Long> sheets = new LinkedHashMap<>();

    void addColumn(String heading, long place) {
        if (headings.size() < MOST_NAMES) {
            headings.putIfAbsent(heading, place);
        }
    }

    void addBlock(Report.Example firstRow, Sheet sheet) {
        if (blocks.size() < SkipTally.EXAMPLES) {
            blocks.put(firstRow, sheet.place(firstRow.line()));
        }
    }

    /** A sheet is known to hold no table only at its end. */
    void addSheet(Sheet sheet, boolean wasRead) {
        if (sheet.name() != null && sheets.size() < MOST_NAMES) {
            sheets.put(sheet.name(), wasRead ? sheet.place(Sheet.LAST_LINE) : 0);
        }
    }

    public Report.Ignored upTo(long lastPlace) {
        return new Report.Ignored(upTo(lastPlace, headings), upTo(lastPlace, blocks), upTo(lastPlace, sheets));
    }

    private static <T> List<T> upTo(long lastPlace, Map<T, Long> places) {
        return places.entrySet().stream()
                .filter(part -> part.getValue() <= lastPlace)
                .map(Map.Entry::getKey)
                .toList();
    }
}
