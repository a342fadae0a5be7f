package org.feedmill.tokenize;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.feedmill.config.Refusal;
import org.feedmill.config.Sheet;
import org.feedmill.workbook.DateSystem;
import org.feedmill.workbook.SheetRows;
import org.feedmill.workbook.Workbook;
import org.jspecify.annotations.Nullable;

/** One pass over a workbook's sheets, each of which is a block. */
final class WorkbookReader implements RowReader {
    private final Workbook workbook;
    private final WorkbookOptions options;
    private final Deque<Sheet> waiting = new ArrayDeque<>();
    private final List<Sheet> unread = new ArrayList<>();
    private @Nullable SheetRows rows;

    WorkbookReader(Workbook workbook, WorkbookOptions options, SheetChoice choice) {
        this.workbook = workbook;
        this.options = options;
        for (int number = 0; number < workbook.tabs().size(); number++) {
            Workbook.Tab tab = workbook.tabs().get(number);
            Sheet sheet = new Sheet(
                    number,
                    tab.name(),
                    workbook.dates() == DateSystem.FROM_1904 ? Sheet.Form.GRID_FROM_1904 : Sheet.Form.GRID_FROM_1900);
            (tab.isHidden() && !choice.names(sheet) ? unread : waiting).add(sheet);
        }
    }

    @Override
    public boolean read(RawBatch batch) throws IOException {
        Sheet sheet = waiting.peek();
        if (sheet == null) {
            batch.endBlock();
            return false;
        }
        batch.setSheet(sheet);
        try {
            rows = rows != null ? rows : workbook.open(sheet.number(), options.fillsMerged);
            if (!fill(batch, rows)) {
                rows.close();
                rows = null;
                waiting.remove();
                batch.endBlock();
            }
        } catch (Refusal refusal) {
            throw refusal.in(sheet);
        }
        return !waiting.isEmpty();
    }

    /** Says whether the sheet may have more rows. */
    private boolean fill(RawBatch batch, SheetRows from) {
        while (!batch.isFull() && !batch.endsBlock()) {
            if (!from.next()) {
                return false;
            }
            batch.add(from);
            int row = batch.rows() - 1;
            batch.setKind(row, options.kindOf(batch, row));
            if (batch.kind(row) == RowKind.TABLE_SEPARATOR) {
                batch.endBlock();
            }
        }
        return true;
    }

    @Override
    public Optional<String> cellSeparator() {
        return Optional.empty();
    }

    @Override
    public RejectsWriter.Opener rejects() {
        return out -> new WorkbookRejects(workbook.writerLikeThis(out), options.tableSeparator());
    }

    @Override
    public Optional<String> rejectsExtension() {
        return Optional.of(Tokenizers.WORKBOOK_REJECTS);
    }

    @Override
    public List<Sheet> unreadSheets() {
        return unread;
    }
}
