package org.feedmill.spill;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.IOUtils;
import org.feedmill.value.ByteSink;
import org.jspecify.annotations.Nullable;

/** Bytes that are written at the end, may be cut back, and move to a temporary file if they grow large. */
public final class SpillBuffer implements Closeable {
    private static final int PIECE = 1 << 16;

    private final Path folder;
    private final int mostInHeap;
    private final ByteSink tail = new ByteSink();
    private @Nullable FileChannel file;
    private long inFile;

    public SpillBuffer(Path folder, int mostInHeap) {
        this.folder = folder;
        this.mostInHeap = mostInHeap;
    }

    /** Where to write next. What it already holds is only the end of the whole. */
    public ByteSink tail() throws IOException {
        if (tail.size() > mostInHeap) {
            spill();
        }
        return tail;
    }

    private void spill() throws IOException {
        if (file == null) {
            file = FileChannel.open(
                    Files.createTempFile(folder, "spill", null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        for (int at = 0; at < tail.size(); ) {
            at += file.write(ByteBuffer.wrap(tail.bytes(), at, Math.min(PIECE, tail.size() - at)), inFile + at);
        }
        inFile += tail.size();
        tail.resize(0);
    }

    public long size() {
        return inFile + tail.size();
    }

    public void cutTo(long size) {
        inFile = Math.min(inFile, size);
        tail.resize((int) (size - inFile));
    }

    public void copy(long from, long to, OutputStream out) throws IOException {
        long at = from;
        while (at < Math.min(to, inFile)) {
            ByteBuffer piece = ByteBuffer.allocate((int) Math.min(PIECE, Math.min(to, inFile) - at));
            if (requireNonNull(file).read(piece, at) < 0) {
                throw new EOFException("a temporary file has been cut");
            }
            out.write(piece.array(), 0, piece.position());
            at += piece.position();
        }
        if (at < to) {
            out.write(tail.bytes(), (int) (at - inFile), (int) (to - at));
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(file);
    }
}
