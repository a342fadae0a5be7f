package org.feedmill.tokenize;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.feedmill.value.Utf8;
import org.jspecify.annotations.Nullable;

/** The rejects of a text file: its own lines. */
final class TextRejects implements RejectsWriter {
    /** A huge row is written in pieces, so that it is not copied whole again and again. */
    private static final int PIECE = 8192;

    private final Writer out;
    private final Dialect dialect;
    private final int recordLength;
    private final Ruler ruler = new Ruler();
    private @Nullable Preamble written;
    private String separator;
    private boolean hasSeparator;
    /** Whether the last record has no separator after it, as is usual with a record length. */
    private boolean endsOpen;

    TextRejects(Writer out, Dialect dialect, int recordLength) {
        this.out = out;
        this.dialect = dialect;
        this.recordLength = recordLength;
        this.separator = dialect.recordSeparator().isPresent()
                ? dialect.recordSeparator().text()
                : "\n";
    }

    /** Writes text with a file's encoding and byte-order mark. */
    static Opener like(Charset charset, boolean hasMark, Dialect dialect, int recordLength) {
        return out -> {
            boolean writable = charset.canEncode();
            Writer writer = new OutputStreamWriter(out, writable ? charset : UTF_8);
            if (hasMark || !writable) {
                writer.write(ByteOrderMark.UTF_BOM);
            }
            return new TextRejects(writer, dialect, recordLength);
        };
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Each block has a preamble of its own, even if two read alike.
    public void write(Preamble preamble, RawBatch batch, int row) throws IOException {
        if (preamble != written) {
            startBlock(preamble);
        }
        int end = batch.nextRowStart(row);
        boolean separated = batch.rowEnd(row) < end;
        hasSeparator |= separated;
        // Behind another record on its line, a short one would be read as that line's excess.
        if (endsOpen && hasSeparator && isShort(batch, row)) {
            endLine();
        }
        copy(batch, row);
        endsOpen = !separated;
        if (separated && dialect.recordPattern().isPresent()) {
            separator = Utf8.string(batch.text(), batch.rowEnd(row), end);
        }
    }

    private void copy(RawBatch batch, int row) throws IOException {
        for (int from = batch.rowStart(row); from < batch.nextRowStart(row); ) {
            int to = Utf8.cut(batch.text(), from, batch.nextRowStart(row), PIECE);
            out.write(Utf8.string(batch.text(), from, to));
            from = to;
        }
    }

    private void startBlock(Preamble preamble) throws IOException {
        boolean parted = written != null && dialect.tableSeparator().isPresent();
        if (endsOpen && (parted || preamble.hasSeparator())) {
            endLine();
        }
        if (parted) {
            out.write(dialect.tableSeparator().orElseThrow().text());
            endLine();
        }
        for (int row = 0; row < preamble.rows().rows(); row++) {
            copy(preamble.rows(), row);
        }
        hasSeparator |= preamble.hasSeparator();
        endsOpen |= preamble.endsOpen();
        written = preamble;
    }

    private void endLine() throws IOException {
        out.write(separator);
        hasSeparator = true;
        endsOpen = false;
    }

    private boolean isShort(RawBatch batch, int row) {
        if (recordLength == FixedScanner.ANY_LENGTH) {
            return false;
        }
        ruler.moveTo(batch, row);
        return ruler.length() < recordLength;
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
