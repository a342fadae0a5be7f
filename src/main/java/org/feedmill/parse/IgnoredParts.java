package org.feedmill.parse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.feedmill.Report;

/** The first of the columns and blocks that a file has and its template does not ask for. */
public final class IgnoredParts {
    private static final int MOST_COLUMNS = 1000;

    private final Map<String, Long> linesByHeading = new LinkedHashMap<>();
    private final List<Report.Example> blocks = new ArrayList<>();

    void addColumn(String heading, long line) {
        if (linesByHeading.size() < MOST_COLUMNS) {
            linesByHeading.putIfAbsent(heading, line);
        }
    }

    void addBlock(Report.Example firstRow) {
        if (blocks.size() < SkipTally.EXAMPLES) {
            blocks.add(firstRow);
        }
    }

    public Report.Ignored upTo(long lastLine) {
        return new Report.Ignored(
                linesByHeading.entrySet().stream()
                        .filter(column -> column.getValue() <= lastLine)
                        .map(Map.Entry::getKey)
                        .toList(),
                blocks.stream().filter(block -> block.line() <= lastLine).toList());
    }
}
