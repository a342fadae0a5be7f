package org.feedmill.parse;

import java.util.regex.Pattern;
import org.feedmill.config.BoundedPattern;
import org.feedmill.config.Limits;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.config.Sheet;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.SheetChoice;
import org.jspecify.annotations.Nullable;

/**
 * Where in a file a table or the records are sought.
 *
 * @param sheet null for anywhere
 * @param isOptional whether a file may lack the table
 * @param headerLine finds the last line above rows that go by position, if there are such lines
 */
record Whereabouts(
        @Nullable String sheet,
        boolean isOptional,
        @Nullable BoundedPattern headerLine) {

    static Whereabouts read(Section options, PlaceReader places, Limits limits) {
        BoundedPattern headerLine = options.find("header")
                .filter(header ->
                        places != PlaceReader.HEADINGS && !header.text().equalsIgnoreCase("false"))
                .map(header -> new BoundedPattern(
                        header.text().equalsIgnoreCase("true") ? Pattern.compile("") : header.pattern(), limits))
                .orElse(null);
        return new Whereabouts(
                options.find("sheet").map(Setting::text).orElse(null), options.flag("optional", false), headerLine);
    }

    /** A file with no sheets is searched whole, so that one template reads a workbook and its CSV. */
    boolean includes(Sheet other) {
        return sheet == null || other.name() == null || names(other);
    }

    boolean names(Sheet other) {
        return sheet != null && SheetChoice.isNamed(other, sheet);
    }

    boolean isHeaderLine(RawBatch raw, int row) {
        return headerLine != null && headerLine.find(raw.rawLine(row), raw.line(row)) != null;
    }
}
