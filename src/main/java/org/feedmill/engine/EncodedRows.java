package org.feedmill.engine;

import java.io.IOException;
import org.feedmill.value.ByteSink;
import org.feedmill.write.RowEncoder;

/** One batch of one document, with each row's place, so that a row that is rejected late can still be left out. */
final class EncodedRows {
    private final RowEncoder encoder;
    private final ByteSink bytes = new ByteSink();
    /** For each row, and one past the last: the bytes and the defused values before it. */
    private int[] starts = {0};

    private int[] defusedBefore = {0};

    EncodedRows(RowEncoder encoder) {
        this.encoder = encoder;
    }

    void startBatch(int rows) {
        bytes.resize(0);
        if (starts.length <= rows) {
            starts = new int[rows + 1];
            defusedBefore = new int[rows + 1];
        }
    }

    void encode(int row) {
        defusedBefore[row + 1] = defusedBefore[row] + encoder.encode(bytes);
        starts[row + 1] = bytes.size();
    }

    void leaveOut(int row) {
        defusedBefore[row + 1] = defusedBefore[row];
        starts[row + 1] = bytes.size();
    }

    /** Appends a run of rows to a document, and gives the number of values defused in them. */
    int appendTo(DocumentFile document, int fromRow, int toRow) throws IOException {
        int count = 0;
        for (int row = fromRow; row < toRow; row++) {
            count += starts[row] < starts[row + 1] ? 1 : 0;
        }
        document.append(bytes.bytes(), starts[fromRow], starts[toRow], count);
        return defusedBefore[toRow] - defusedBefore[fromRow];
    }
}
