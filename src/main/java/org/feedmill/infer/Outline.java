package org.feedmill.infer;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a sheet's table starts.
 *
 * @param header null if its columns go by position
 * @param above the rows that are no data, before the header or the first row
 * @param units the row of units or finer headings under the header, if there is one
 * @param doubt what the rows leave open about the header, or nothing
 */
record Outline(@Nullable SampleRow header, List<SampleRow> above, List<SampleRow> units, String doubt) {
    /** Its data stands below this line. */
    long lastLine() {
        return header != null
                ? header.line() + units.size()
                : above.isEmpty() ? 0 : above.getLast().line();
    }

    List<String> headings() {
        return header == null ? List.of() : header.cells();
    }
}
