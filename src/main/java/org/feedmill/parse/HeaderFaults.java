package org.feedmill.parse;

import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Stage;
import org.feedmill.config.Names;
import org.feedmill.config.Refusal;

/** Words the refusals for a row that is, or comes nearest to, a table's header. */
record HeaderFaults(HeaderMatch match) {
    /** The most columns that one message names. */
    static final int MOST_NAMED = 10;

    void requireUnambiguous() {
        Place standsTwice = match.standsTwice();
        if (standsTwice != null) {
            throw refusal(
                    standsTwice,
                    ErrorCode.AMBIGUOUS_COLUMN,
                    "The header has more than one heading for " + standsTwice.describe()
                            + ". Give the column an 'at': its position, counted from 1.");
        }
        Place mayStartLater = match.mayStartLater();
        if (mayStartLater != null) {
            throw refusal(
                    mayStartLater,
                    ErrorCode.AMBIGUOUS_COLUMN,
                    "The header does not name the list " + mayStartLater.describe()
                            + ", and has more unknown columns than it takes. Give the list the 'header' of its first item.");
        }
    }

    /** The refusal of a file in which this row came nearest to the header. */
    Refusal missingColumns() {
        RowFormat table = match.table();
        List<Place> lacking = match.missing().isEmpty() ? table.places() : match.missing();
        List<String> unknown = match.unknownHeadings();
        unknown.retainAll(new HashSet<>(match.cells()));
        StringBuilder message = new StringBuilder("Line " + match.line() + " is most like the header"
                + (table.kind().parent().children().size() > 1
                        ? " of the table '" + table.kind().name() + "'"
                        : "") + ", but lacks ");
        message.append(lacking.stream()
                .limit(MOST_NAMED)
                .map(column -> column.describe() + nearest(column, unknown))
                .collect(Collectors.joining(", ")));
        message.append(lacking.size() > MOST_NAMED ? " and " + (lacking.size() - MOST_NAMED) + " more. " : ". ");
        return refusal(lacking.getFirst(), ErrorCode.MISSING_COLUMN, message + advice());
    }

    private String advice() {
        if (match.cells().stream().anyMatch(cell -> cell.indexOf(0) >= 0)) {
            return "The line holds zero bytes: if the file is UTF-16, set tokenizer.encoding to UTF-16LE or UTF-16BE.";
        }
        if (match.headingsFound() == 0 && match.heading(0).startsWith("<")) {
            return "The file looks like HTML or XML, whatever its name says. Open it in a spreadsheet, and save it as xlsx or CSV.";
        }
        if (match.headingsFound() == 0 && match.sheet().isGrid()) {
            return "Check that this is the right file; if the sheet has no header, set parser.header to false; if the table is on a hidden sheet, name that as its 'sheet'.";
        }
        if (match.headingsFound() == 0) {
            return "Check that this is the right file, and check tokenizer.cellSeparator; if the file has no header, set"
                    + " parser.header to false.";
        }
        return "Correct the heading, or the column's 'header' or 'at'; or make the column optional"
                + (match.sheet().name() == null
                        ? "."
                        : ". If the table is on another sheet, name that as its 'sheet'.");
    }

    private static String nearest(Place column, List<String> unknown) {
        return column.headings().stream()
                .findFirst()
                .flatMap(heading -> Names.nearest(heading, unknown))
                .map(nearest -> " (the nearest heading is '" + nearest + "')")
                .orElse("");
    }

    private Refusal refusal(Place column, ErrorCode code, String message) {
        return new Refusal(new ImportError(match.line(), column.label(), null, Stage.PARSE, code, message))
                .in(match.sheet());
    }
}
