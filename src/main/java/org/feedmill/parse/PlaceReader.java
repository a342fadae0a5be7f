package org.feedmill.parse;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.feedmill.config.Limits;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;

/** Reads {@code at}, {@code header} and {@code optional}, as they apply to one way of finding cells. */
enum PlaceReader {
    HEADINGS,
    POSITIONS,
    FIXED_WIDTH;

    static final List<String> KEYS = List.of("header", "at", "optional");

    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?: ?- ?(\\d{1,9}))?");

    /** Reads the place of a column that stands at the given position unless it says otherwise. */
    Place read(Section column, int usualPosition, Limits limits) {
        String name = column.find("name").map(Setting::text).orElse(null);
        Place at = column.find("at").map(setting -> range(setting, limits)).orElseGet(() -> Place.at(usualPosition, 1));
        boolean isList = column.has("repeat");
        if (this == FIXED_WIDTH && !column.has("at") && !(isList && column.has("columns"))) {
            throw column.error("a column of a fixed-width record needs its positions, as in at: 5-12.");
        }
        if (this == HEADINGS && usualPosition == Place.NEXT && column.has("header")) {
            throw column.get("header")
                    .error("the columns of a flow or list go by position, and not by heading. Skip a cell with {}.");
        }
        List<String> headings = column.find("header")
                .map(header -> header.someItems().stream().map(Setting::text).toList())
                .orElse(name != null && at.position() == Place.BY_HEADING ? List.of(name) : List.of());
        boolean follows =
                isList && at.position() == Place.BY_HEADING && !column.has("header") && !column.has("optional");
        if (at.position() == Place.BY_HEADING && headings.isEmpty() && !follows) {
            throw column.error("the column needs a 'name', a 'header' or an 'at', or it cannot be found.");
        }
        return new Place(name, headings, at.position(), at.width(), column.flag("optional", false), follows);
    }

    private Place range(Setting at, Limits limits) {
        if (this != FIXED_WIDTH) {
            if (at.text().matches("\\d+ ?- ?\\d+")) {
                throw at.error("a range of positions needs tokenizer: {type: fixed}.");
            }
            return Place.at(at.number(1, limits.columns()) - 1, 1);
        }
        Matcher range = RANGE.matcher(at.text());
        if (range.matches()) {
            int first = Integer.parseInt(range.group(1));
            int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
            if (first >= 1 && last >= first && last <= limits.recordSize()) {
                return Place.at(first - 1, last - first + 1);
            }
        }
        throw at.expected("a position or a range, counted from 1, such as 5 or 5-12");
    }
}
