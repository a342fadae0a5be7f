package org.feedmill.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.config.Sheet;
import org.feedmill.parse.RejectedRow;
import org.feedmill.parse.SkipReason;
import org.feedmill.parse.SkipTally;
import org.feedmill.tree.Mismatches;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** The counts of one pass, and what shapes need to know of the file. */
final class Tally {
    final Mismatches mismatches = new Mismatches();
    final SkipTally skipped = new SkipTally();
    final Map<ErrorCode, Long> errors = new EnumMap<>(ErrorCode.class);
    final Map<String, Value> fileValues = new HashMap<>();

    final List<ImportError> causes = new ArrayList<>();
    final List<RejectedRow> shownRejects = new ArrayList<>();

    /** By the ordinal of their first rows. */
    private final NavigableMap<Long, Sheet> sheets = new TreeMap<>(Map.of(Long.MIN_VALUE, Sheet.NONE));

    /** Whether the row limit has been reached, with data rows left. */
    boolean isCutShort;

    long accepted;
    long rejected;
    long defusedFormulas;

    void enter(Sheet sheet, long ordinal) {
        if (!sheetOf(ordinal).equals(sheet)) {
            sheets.put(ordinal, sheet);
        }
    }

    Sheet sheetOf(long ordinal) {
        return requireNonNull(sheets.floorEntry(ordinal)).getValue();
    }

    /** By sheet and line. An error in no sheet counts as one in the first. */
    Comparator<ImportError> fileOrder() {
        Map<@Nullable String, Integer> numbers = new HashMap<>();
        sheets.values().forEach(sheet -> numbers.putIfAbsent(sheet.name(), sheet.number()));
        return Comparator.<ImportError>comparingInt(error -> numbers.getOrDefault(error.table(), Integer.MAX_VALUE))
                .thenComparingLong(ImportError::line);
    }

    void count(ImportError error) {
        errors.merge(error.code(), 1L, Long::sum);
    }

    /** The good rows of a refused file count as skipped. */
    void withdrawAccepted() {
        skipped.add(SkipReason.FILE_REFUSED, accepted);
        accepted = 0;
        defusedFormulas = 0;
    }
}
