package org.feedmill.tokenize;

import java.io.IOException;
import java.io.Writer;
import org.feedmill.value.Utf8;
import org.jspecify.annotations.Nullable;

/** The rejects of a text file: its own lines. */
final class TextRejects implements RejectsWriter {
    /** A huge row is written in pieces, so that it is not copied whole again and again. */
    private static final int PIECE = 8192;

    private final Writer out;
    private final Dialect dialect;
    private @Nullable Preamble written;

    TextRejects(Writer out, Dialect dialect) {
        this.out = out;
        this.dialect = dialect;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Each block has a preamble of its own, even if two read alike.
    public void write(Preamble preamble, RawBatch batch, int row) throws IOException {
        if (preamble != written) {
            if (written != null && dialect.tableSeparator().isPresent()) {
                out.write(dialect.tableSeparator().get().text());
                out.write(
                        dialect.recordSeparator().isPresent()
                                ? dialect.recordSeparator().text()
                                : "\n");
            }
            out.write(preamble.text());
            written = preamble;
        }
        int end = batch.nextRowStart(row);
        for (int from = batch.rowStart(row); from < end; ) {
            int to = Utf8.cut(batch.text(), from, end, PIECE);
            out.write(Utf8.string(batch.text(), from, to));
            from = to;
        }
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
