package org.feedmill.engine;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.feedmill.spill.SpillBuffer;
import org.feedmill.write.RowEncoder;

/**
 * One batch of one document, with each row's place, so that a row that is rejected late can still be left out. It may be
 * far larger than its batch, where each row repeats a parent's text or has a long list.
 */
final class EncodedRows implements Closeable {
    private final RowEncoder encoder;
    private final SpillBuffer bytes;
    private int records;
    private int defused;

    // For each row, and one past the last: the bytes, the records and the defused values before it.
    private long[] starts = {0};
    private int[] recordsBefore = {0};
    private int[] defusedBefore = {0};

    EncodedRows(RowEncoder encoder, SpillBuffer bytes) {
        this.encoder = encoder;
        this.bytes = bytes;
    }

    void startBatch(int rows) {
        bytes.cutTo(0);
        records = 0;
        defused = 0;
        if (starts.length <= rows) {
            starts = new long[rows + 1];
            recordsBefore = new int[rows + 1];
            defusedBefore = new int[rows + 1];
        }
    }

    /** Writes a record of the row at hand, which may have one for each item of a list. */
    void encode() {
        try {
            defused += encoder.encode(bytes.tail());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        records++;
    }

    /** Keeps the row's records, or takes them back. */
    void endRow(int row, boolean keeps) {
        if (!keeps) {
            bytes.cutTo(starts[row]);
            records = recordsBefore[row];
            defused = defusedBefore[row];
        }
        starts[row + 1] = bytes.size();
        recordsBefore[row + 1] = records;
        defusedBefore[row + 1] = defused;
    }

    /** Appends a run of rows to a document, and gives the number of values defused in them. */
    int appendTo(DocumentFile document, int fromRow, int toRow) throws IOException {
        document.append(bytes, starts[fromRow], starts[toRow], recordsBefore[toRow] - recordsBefore[fromRow]);
        return defusedBefore[toRow] - defusedBefore[fromRow];
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
