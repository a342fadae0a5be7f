package org.feedmill.engine;

import java.util.EnumMap;
import java.util.Map;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.parse.SkipReason;
import org.feedmill.parse.SkipTally;
import org.feedmill.tree.Mismatches;

/** The counts of one pass. */
final class Tally {
    final Mismatches mismatches = new Mismatches();
    final SkipTally skipped = new SkipTally();
    final Map<ErrorCode, Long> errors = new EnumMap<>(ErrorCode.class);
    /** Whether the row limit has been reached, with data rows left. */
    boolean isCutShort;

    long accepted;
    long rejected;
    long defusedFormulas;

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
