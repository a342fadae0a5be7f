package org.feedmill.tokenize;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.feedmill.RawRow;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Words;
import org.jspecify.annotations.Nullable;

/**
 * Writes raw rows for {@link StoredRawRows} to read back. Each is a head of words, then the bytes that they point into, so a cell
 * that is a slice of its row's text is not written again.
 */
public final class RawRowWriter implements Closeable {
    // The places of the words in a row. A slice is a start and an end in one word.
    static final int SIZE = 0;
    static final int LINE = 1;
    static final int CELL_COUNT = 2;
    static final int TABLE_SLICE = 3;
    static final int TEXT_SLICE = 4;
    static final int CELL_SLICES = 5;

    static final long NO_TABLE = -1;
    private static final int BUFFER_SIZE = 1 << 16;

    private final ByteSink buffer = new ByteSink();
    private final OutputStream out;
    private int rowStart;

    public RawRowWriter(Path file) throws IOException {
        this.out = Files.newOutputStream(file);
    }

    public void write(RawRow row) throws IOException {
        startRow(row.table(), row.line(), row.cells().size());
        setWord(TEXT_SLICE, put(row.text()));
        for (int position = 0; position < row.cells().size(); position++) {
            setWord(CELL_SLICES + position, put(row.cells().get(position)));
        }
        endRow();
    }

    public void write(RawBatch batch, int row) throws IOException {
        startRow(batch.sheet().name(), batch.line(row), batch.cellCount(row));
        int shift = buffer.size() - rowStart - batch.rowStart(row);
        setWord(TEXT_SLICE, put(batch.text(), batch.rowStart(row), batch.rowEnd(row)));
        for (int position = 0; position < batch.cellCount(row); position++) {
            int start = batch.cellStart(batch.firstCell(row) + position);
            int end = batch.cellEnd(batch.firstCell(row) + position);
            boolean isInText = start >= batch.rowStart(row) && end <= batch.rowEnd(row);
            setWord(
                    CELL_SLICES + position,
                    isInText ? slice(start + shift, end + shift) : put(batch.text(), start, end));
        }
        endRow();
    }

    private void startRow(@Nullable String table, long line, int cells) {
        int head = (CELL_SLICES + cells) * Long.BYTES;
        rowStart = buffer.size();
        buffer.reserve(rowStart, head);
        buffer.resize(rowStart + head);
        setWord(LINE, line);
        setWord(CELL_COUNT, cells);
        setWord(TABLE_SLICE, table == null ? NO_TABLE : put(table));
    }

    private void endRow() throws IOException {
        setWord(SIZE, buffer.size() - rowStart);
        if (buffer.size() >= BUFFER_SIZE) {
            flush();
        }
    }

    private long put(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        return put(bytes, 0, bytes.length);
    }

    private long put(byte[] bytes, int start, int end) {
        int at = buffer.size() - rowStart;
        buffer.put(bytes, start, end);
        return slice(at, at + end - start);
    }

    private static long slice(int start, int end) {
        return (long) start << Integer.SIZE | end;
    }

    private void setWord(int place, long word) {
        Words.set(buffer.bytes(), rowStart + place * Long.BYTES, word);
    }

    private void flush() throws IOException {
        out.write(buffer.bytes(), 0, buffer.size());
        buffer.resize(0);
    }

    @Override
    public void close() throws IOException {
        try (out) {
            flush();
        }
    }
}
