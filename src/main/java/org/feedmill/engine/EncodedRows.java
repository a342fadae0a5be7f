package org.feedmill.engine;

import java.io.IOException;
import org.feedmill.value.ByteSink;
import org.feedmill.write.RowEncoder;

/** One batch of one document, with each row's place, so that a row that is rejected late can still be left out. */
final class EncodedRows {
    private final RowEncoder encoder;
    private final ByteSink bytes = new ByteSink();
    private int records;
    private int defused;

    // For each row, and one past the last: the bytes, the records and the defused values before it.
    private int[] starts = {0};
    private int[] recordsBefore = {0};
    private int[] defusedBefore = {0};

    EncodedRows(RowEncoder encoder) {
        this.encoder = encoder;
    }

    void startBatch(int rows) {
        bytes.resize(0);
        records = 0;
        defused = 0;
        if (starts.length <= rows) {
            starts = new int[rows + 1];
            recordsBefore = new int[rows + 1];
            defusedBefore = new int[rows + 1];
        }
    }

    /** Writes a record of the row at hand, which may have one for each item of a list. */
    void encode() {
        defused += encoder.encode(bytes);
        records++;
    }

    /** Keeps the row's records, or takes them back. */
    void endRow(int row, boolean keeps) {
        if (!keeps) {
            bytes.resize(starts[row]);
            records = recordsBefore[row];
            defused = defusedBefore[row];
        }
        starts[row + 1] = bytes.size();
        recordsBefore[row + 1] = records;
        defusedBefore[row + 1] = defused;
    }

    /** Appends a run of rows to a document, and gives the number of values defused in them. */
    int appendTo(DocumentFile document, int fromRow, int toRow) throws IOException {
        document.append(bytes.bytes(), starts[fromRow], starts[toRow], recordsBefore[toRow] - recordsBefore[fromRow]);
        return defusedBefore[toRow] - defusedBefore[fromRow];
    }
}
