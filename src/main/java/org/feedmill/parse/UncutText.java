package org.feedmill.parse;

import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Stage;
import org.feedmill.config.Refusal;
import org.feedmill.tokenize.RawBatch;
import org.feedmill.tokenize.RowReader;
import org.jspecify.annotations.Nullable;

/**
 * Refuses text that was left whole for want of a tokenizer key, where no header would show it: cells that would pass as
 * one, and fixed-width records that would pass as the unread end of the first.
 */
final class UncutText {
    /** How many times the columns must fit into a file's only line. A line break at its end speaks for one record. */
    private static final int FITS_WITHOUT_BREAK = 2;

    private static final int FITS_WITH_BREAK = 10;

    private final RowReader reader;
    private final boolean takesCells;
    private final int extent;
    private @Nullable Refusal ifOnlyLine;

    UncutText(Grammar grammar, RowReader reader) {
        this.reader = reader;
        this.takesCells = grammar.formats().stream().anyMatch(format -> format.varies() || format.width() > 1);
        this.extent = Part.extentOf(grammar.formats().stream()
                .flatMap(format -> format.parts().stream())
                .toList());
    }

    /** Looks at a row of data. */
    void see(RawBatch raw, int row) {
        if (takesCells && reader.hasUnusedSeparator(raw, row)) {
            throw refusal(
                    raw,
                    row,
                    ErrorCode.AMBIGUOUS_SEPARATOR,
                    "Line " + raw.line(row) + " may be one cell or several, since the file's first rows show no"
                            + " separator. Set tokenizer.cellSeparator.");
        }
        ifOnlyLine = raw.line(row) == 1 && reader.lacksRecordLength() ? severalRecords(raw, row) : null;
    }

    void endFile() {
        if (ifOnlyLine != null) {
            throw ifOnlyLine;
        }
    }

    private @Nullable Refusal severalRecords(RawBatch raw, int row) {
        Cells line = Cells.of(true);
        line.moveTo(raw, row);
        int fits = raw.rowEnd(row) < raw.nextRowStart(row) ? FITS_WITH_BREAK : FITS_WITHOUT_BREAK;
        if (line.count() / fits < extent || line.filledEnd(extent, line.count(), true) == extent) {
            return null;
        }
        return refusal(
                raw,
                row,
                ErrorCode.ROW_TOO_LONG,
                "The file is one line of " + line.count() + " positions, and the columns end at " + extent
                        + ", so it may hold several records. Set tokenizer.recordLength.");
    }

    private static Refusal refusal(RawBatch raw, int row, ErrorCode code, String message) {
        return new Refusal(new ImportError(raw.line(row), null, raw.excerpt(row), Stage.PARSE, code, message));
    }
}
