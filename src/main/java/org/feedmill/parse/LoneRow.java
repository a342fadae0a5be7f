package org.feedmill.parse;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.config.Refusal;
import org.feedmill.tokenize.Preamble;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.value.Value;

/** Finds how to read a row that stands in no file. */
public final class LoneRow {
    private LoneRow() {}

    /**
     * The layouts that the first row of a batch may have, at least one.
     *
     * @param raw has the header as its second row, if the template goes by headings
     */
    public static List<Layout> layouts(Grammar grammar, RawBatch raw) {
        if (grammar.rowFormats().stream().allMatch(RowFormat::hasHeadings)
                || (grammar.hasHeadings() && raw.rows() > 1)) {
            return List.of(underHeader(grammar, raw));
        }
        if (grammar.isFixedWidth() && raw.cellCount(0) != 1) {
            throw new IllegalArgumentException("A fixed-width row is one cell: its whole text");
        }
        Cells cells = Cells.of(grammar.isFixedWidth());
        cells.moveTo(raw, 0);
        List<Layout> layouts = grammar.rowFormats().stream()
                .filter(format -> !format.hasHeadings() && format.signature().marksFit(cells, false, new Value()))
                .map(format -> new Layout(format, new Preamble()))
                .toList();
        if (layouts.isEmpty()) {
            throw new Refusal(
                    0,
                    Stage.PARSE,
                    ErrorCode.UNKNOWN_RECORD,
                    "The row is none of the template's records. Correct the cells that tell its kind.");
        }
        return layouts;
    }

    private static Layout underHeader(Grammar grammar, RawBatch raw) {
        if (raw.rows() == 1) {
            throw new IllegalArgumentException(
                    "The template finds its columns by heading, so the row needs its header");
        }
        List<HeaderMatch> matches = grammar.rowFormats().stream()
                .filter(RowFormat::hasHeadings)
                .map(table -> new HeaderMatcher(table).match(raw, 1))
                .toList();
        HeaderMatch match = HeaderChoice.among(
                matches.stream().filter(HeaderMatch::holdsEveryColumn).toList());
        if (match == null) {
            throw new HeaderFaults(Collections.max(matches, Comparator.comparingLong(HeaderMatch::nearness)))
                    .missingColumns();
        }
        new HeaderFaults(match).requireUnambiguous();
        return new Layout(match.table(), match, new Preamble());
    }
}
