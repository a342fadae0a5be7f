package org.feedmill.tokenize;

import static org.feedmill.tokenize.RawRowWriter.CELL_COUNT;
import static org.feedmill.tokenize.RawRowWriter.CELL_SLICES;
import static org.feedmill.tokenize.RawRowWriter.LINE;
import static org.feedmill.tokenize.RawRowWriter.NO_TABLE;
import static org.feedmill.tokenize.RawRowWriter.SIZE;
import static org.feedmill.tokenize.RawRowWriter.TABLE_SLICE;
import static org.feedmill.tokenize.RawRowWriter.TEXT_SLICE;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.feedmill.RawRow;
import org.feedmill.value.Utf8;
import org.feedmill.value.Words;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link RawRowWriter} wrote, one row after another. A row can be compared with a batch's as bytes. */
public final class StoredRawRows implements Closeable {
    private static final int BUFFER_SIZE = 1 << 16;

    private final DataInputStream in;
    private byte[] bytes = new byte[CELL_SLICES * Long.BYTES];
    private byte[] before = new byte[CELL_SLICES * Long.BYTES];
    private @Nullable String table;

    public StoredRawRows(Path file) throws IOException {
        this.in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file), BUFFER_SIZE));
    }

    /** Moves to the next row, and says whether there was one. */
    public boolean next() throws IOException {
        byte[] free = before;
        before = bytes;
        bytes = free;
        if (in.readNBytes(bytes, 0, Long.BYTES) == 0) {
            return false;
        }
        int size = (int) word(SIZE);
        bytes = size <= bytes.length ? bytes : Arrays.copyOf(bytes, size + size / 2);
        in.readFully(bytes, Long.BYTES, size - Long.BYTES);
        table = word(TABLE_SLICE) == NO_TABLE ? null : text(TABLE_SLICE);
        return true;
    }

    public RawRow row() {
        String[] cells = new String[cellCount()];
        for (int position = 0; position < cells.length; position++) {
            cells[position] = text(CELL_SLICES + position);
        }
        return new RawRow(table, line(), text(TEXT_SLICE), List.of(cells));
    }

    @Nullable
    String table() {
        return table;
    }

    long line() {
        return word(LINE);
    }

    int cellCount() {
        return (int) word(CELL_COUNT);
    }

    /** Whether it has the line and the text of the row before it. */
    boolean repeats() {
        long text = Words.get(before, TEXT_SLICE * Long.BYTES);
        return line() == Words.get(before, LINE * Long.BYTES) && has(TEXT_SLICE, before, start(text), (int) text);
    }

    boolean hasTextOf(RawBatch batch, int row) {
        return has(TEXT_SLICE, batch.text(), batch.rowStart(row), batch.rowEnd(row));
    }

    boolean hasCellsOf(RawBatch batch, int row) {
        boolean same = cellCount() == batch.cellCount(row);
        for (int position = 0; same && position < batch.cellCount(row); position++) {
            int cell = batch.firstCell(row) + position;
            same = has(CELL_SLICES + position, batch.text(), batch.cellStart(cell), batch.cellEnd(cell));
        }
        return same;
    }

    private boolean has(int place, byte[] other, int start, int end) {
        long slice = word(place);
        return Arrays.equals(bytes, start(slice), (int) slice, other, start, end);
    }

    private String text(int place) {
        long slice = word(place);
        return Utf8.string(bytes, start(slice), (int) slice);
    }

    private static int start(long slice) {
        return (int) (slice >>> Integer.SIZE);
    }

    private long word(int place) {
        return Words.get(bytes, place * Long.BYTES);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
