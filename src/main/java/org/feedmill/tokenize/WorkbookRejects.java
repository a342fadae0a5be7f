package org.feedmill.tokenize;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Optional;
import org.feedmill.config.Sheet;
import org.feedmill.workbook.XlsxWriter;
import org.jspecify.annotations.Nullable;

/** The rejects of a workbook: its own cells, on sheets of the same names. */
final class WorkbookRejects implements RejectsWriter {
    private final XlsxWriter out;
    private final Optional<String> tableSeparator;
    private Sheet sheet = Sheet.NONE;
    private @Nullable Preamble written;

    WorkbookRejects(XlsxWriter out, Optional<String> tableSeparator) {
        this.out = out;
        this.tableSeparator = tableSeparator;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Each block has a preamble of its own, even if two read alike.
    public void write(Preamble preamble, RawBatch batch, int row) throws IOException {
        if (written == null) {
            for (Preamble cover : preamble.covers()) {
                startBlock(cover, cover.rows().sheet());
            }
        }
        if (preamble != written) {

            startBlock(preamble, batch.sheet());
            written = preamble;
        }
        copy(batch, row);
    }

    private void startBlock(Preamble preamble, Sheet where) throws IOException {
        if (!where.equals(sheet)) {
            sheet = where;
            out.startSheet(requireNonNull(where.name()));
        } else if (tableSeparator.isPresent()) {
            out.startRow();
            out.addText(0, tableSeparator.get());
        }
        for (int row = 0; row < preamble.rows().rows(); row++) {
            copy(preamble.rows(), row);
        }
    }

    private void copy(RawBatch batch, int row) throws IOException {
        out.startRow();
        for (int position = 0; position < batch.cellCount(row); position++) {
            int cell = batch.firstCell(row) + position;
            if (batch.cellStart(cell) < batch.cellEnd(cell)) {
                out.addCell(
                        position,
                        batch.cellKind(cell),
                        batch.cell(row, position),
                        batch.cellNumber(cell),
                        batch.cellFormat(cell));
            }
        }
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
