package org.feedmill.parse;

import java.util.Comparator;
import java.util.List;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.config.Refusal;
import org.jspecify.annotations.Nullable;

/** Decides which table a row is the header of, where it holds every column of several. */
final class HeaderChoice {
    private HeaderChoice() {}

    /** The one whose sheet this is, or else the one with the most headings. Null if there are none. */
    static @Nullable HeaderMatch among(List<HeaderMatch> complete) {
        Comparator<HeaderMatch> byClaim = Comparator.comparing(
                        (HeaderMatch match) -> match.table().whereabouts().names(match.sheet()))
                .thenComparingInt(HeaderMatch::headingsFound);
        HeaderMatch best = complete.stream().max(byClaim).orElse(null);
        for (HeaderMatch other : complete) {
            if (best != null
                    && !other.equals(best)
                    && (byClaim.compare(other, best) == 0 || standSideBySide(best, other))) {
                throw new Refusal(
                        best.line(),
                        Stage.PARSE,
                        ErrorCode.AMBIGUOUS_COLUMN,
                        "Line " + best.line() + " holds the headings of both '"
                                + best.table().kind().name() + "' and '"
                                + other.table().kind().name()
                                + "', and a row belongs to one table. Put each on a sheet that it names as its 'sheet', or give one a column that the other lacks;"
                                + " for two parts of the same rows, make two datasets of one table.");
            }
        }
        return best;
    }

    private static boolean standSideBySide(HeaderMatch best, HeaderMatch other) {
        return other.headingsFound() > 1
                && !other.taken().intersects(best.taken())
                && best.table().whereabouts().names(best.sheet())
                        == other.table().whereabouts().names(other.sheet());
    }
}
