package org.feedmill.workbook;

import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.UnsynchronizedBufferedInputStream;
import org.feedmill.config.Limits;

/** One binary part of a workbook, read record by record. POI's parser only pushes them, and cannot pause between batches. */
final class XlsbPart implements Closeable {
    static final int END = -1;

    private static final int BEGIN_FUTURE = 0x23;
    private static final int END_FUTURE = 0x24;
    private static final int NO_TEXT = -1;

    private final InputStream in;
    private final Limits limits;
    private ByteBuffer data = ByteBuffer.allocate(0);

    XlsbPart(InputStream part, Limits limits) throws IOException {
        this.in = new UnsynchronizedBufferedInputStream.Builder()
                .setInputStream(part)
                .get();
        this.limits = limits;
    }

    /** The type of the next record, or {@link #END}. Those for later versions of Excel use the same numbers, and are left out. */
    int next() throws IOException {
        int depth = 0;
        for (int first = in.read(); first >= 0; first = in.read()) {
            int type = number(first, 2);
            readData(number(in.read(), 4));
            if (type == BEGIN_FUTURE || type == END_FUTURE) {
                depth += type == BEGIN_FUTURE ? 1 : -1;
            } else if (depth <= 0) {
                return type;
            }
        }
        if (depth > 0) {
            throw new EOFException();
        }
        return END;
    }

    /** Seven bits to a byte; the eighth says that more follow. */
    private int number(int first, int mostBytes) throws IOException {
        int number = 0;
        for (int count = 0, next = first; next >= 0; next = in.read()) {
            number |= (next & 0x7F) << (7 * count++);
            if (next < 0x80 || count == mostBytes) {
                return number;
            }
        }
        throw new EOFException();
    }

    private void readData(int size) throws IOException {
        if (size > limits.recordSize()) {
            throw limits.cellTooLong();
        }
        if (size > data.capacity()) {
            data = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
        }
        IOUtils.readFully(in, data.array(), 0, size);
        data.position(0).limit(size);
    }

    ByteBuffer data() {
        return data;
    }

    /** Reads a text of the record at hand. */
    String text() throws IOException {
        int length = data.getInt();
        if (length == NO_TEXT) {
            return "";
        }
        if (length < 0 || length > data.remaining() / Character.BYTES) {
            throw new IOException("a text is longer than its record");
        }
        int start = data.position();
        data.position(start + length * Character.BYTES);
        return new String(data.array(), start, length * Character.BYTES, UTF_16LE);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
