package org.feedmill.parse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a part of a row stands.
 *
 * @param headings the headings that it may stand under, as the template spells them; empty if any will do
 * @param position from 0, or {@link #NEXT} or {@link #BY_HEADING}
 * @param width its characters in a fixed-width record, and else 1
 * @param follows whether it starts after the part before it if the header lacks its heading
 */
record Place(@Nullable String name, List<String> headings, int position, int width, boolean optional, boolean follows) {
    /** The file lacks the part. */
    static final int ABSENT = -1;

    /** It stands wherever the part before it has ended. */
    static final int NEXT = -2;

    static final int BY_HEADING = -3;

    static Place at(int position, int width) {
        return new Place(null, List.of(), position, width, false, false);
    }

    /** How a header would show it, for a message. */
    String describe() {
        String names = headings.isEmpty() ? label() : String.join("' or '", headings);
        return "'" + names + "'" + (position == BY_HEADING ? "" : " at " + (position + 1));
    }

    /** What errors call it. */
    String label() {
        if (name != null) {
            return name;
        }
        return !headings.isEmpty()
                ? headings.get(0)
                : position >= 0 ? "column " + (position + 1) : "a column with no name";
    }
}
