package org.feedmill.parse;

import java.util.List;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Stage;
import org.feedmill.config.Refusal;
import org.feedmill.config.Sheet;
import org.feedmill.tokenize.RawBatch;
import org.jspecify.annotations.Nullable;

/** Gives the tables that have no header their blocks: by the sheet that they name, or else in the template's order. */
final class BlockOrder {
    private final List<SoughtTable> tables;
    private Sheet sheet = Sheet.NONE;
    private boolean startsSheet;
    private boolean followsSeparator;
    private boolean endsInSeparator;

    BlockOrder(List<SoughtTable> tables) {
        this.tables = tables;
    }

    void startBlock(Sheet where, boolean isNewSheet) {
        sheet = where;
        startsSheet = isNewSheet && where.name() != null;
        followsSeparator = endsInSeparator;
        endsInSeparator = false;
    }

    /** Blank lines come in any number, so two of them hold no empty table between them. */
    void seeSeparator(RawBatch raw, int row) {
        endsInSeparator = !raw.rawLine(row).isBlank();
    }

    /** The table that takes the block, unless it starts with a header; or null. */
    @Nullable
    SoughtTable next() {
        List<SoughtTable> ofSheet = tables.stream()
                .filter(table -> table.format.whereabouts().names(sheet))
                .toList();
        List<SoughtTable> inLine = !ofSheet.isEmpty()
                ? ofSheet
                : tables.stream()
                        .filter(table -> table.format.whereabouts().includes(sheet))
                        .toList();
        for (SoughtTable table : inLine) {
            if (!table.isFound && !table.format.hasHeadings()) {
                return table;
            }
            if (!table.isFound && !table.format.whereabouts().isOptional()) {
                break;
            }
        }
        return null;
    }

    /** Refuses rows that are left over where tables go by their order, since a block may have been split or added above. */
    void refuseSurplus(RawBatch raw, int row) {
        List<SoughtTable> here = tables.stream()
                .filter(table -> table.format.whereabouts().includes(sheet))
                .toList();
        if (!here.isEmpty() && here.stream().noneMatch(table -> table.format.hasHeadings())) {
            throw new Refusal(new ImportError(
                    raw.line(row),
                    null,
                    raw.excerpt(row),
                    Stage.PARSE,
                    ErrorCode.UNKNOWN_RECORD,
                    "Line " + raw.line(row)
                            + " starts a block, but each table has had its own. Add a table, match the lines with a"
                            + " skip pattern, or name each table's 'sheet'."));
        }
    }

    /** An empty sheet, or nothing after a separator line, is a table with no rows. */
    void endEmptyBlock() {
        SoughtTable table = followsSeparator || (startsSheet && !endsInSeparator) ? next() : null;
        if (table != null) {
            table.isFound = true;
        }
    }
}
