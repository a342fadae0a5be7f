package org.feedmill.engine;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.spill.SpillBuffer;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Faults;
import org.feedmill.value.Value;
import org.feedmill.write.Document;
import org.feedmill.write.RowEncoder;

/**
 * One batch of one document, with each row's place, so that a row that is rejected late can still be left out. It may be
 * far larger than its batch, where each row repeats a parent's text or has a long list.
 */
final class EncodedRows implements Closeable {
    private final Document document;
    private final RowEncoder encoder;
    private final Faults faults;
    private final SpillBuffer bytes;
    private int records;
    private int defused;

    // For each row, and one past the last: the bytes, the records and the defused values before it.
    private long[] starts = {0};
    private int[] recordsBefore = {0};
    private int[] defusedBefore = {0};

    EncodedRows(Document document, Value[] slots, Faults faults, SpillBuffer bytes) {
        this.document = document;
        this.encoder = document.encoders().bind(slots, faults);
        this.faults = faults;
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
            ByteSink out = bytes.tail();
            int start = out.size();
            defused += encoder.encode(out);
            if (out.size() - start > document.mostBytes()) {
                rejectAsTooLarge(out.size() - start);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        records++;
    }

    private void rejectAsTooLarge(int size) {
        faults.add(
                Faults.LAST,
                null,
                null,
                Stage.OUTPUT,
                ErrorCode.TOO_LARGE,
                "The record of '" + document.dataset().name() + "' takes " + size
                        + " bytes as a message, and its target has room for " + document.mostBytes()
                        + ". Shorten the row, or raise both maxRequestSize in the target's URI and the topic's max.message.bytes.");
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
