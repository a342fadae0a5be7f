package org.feedmill.spill;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.feedmill.FeedmillException;
import org.jspecify.annotations.Nullable;

/** Hands out memory: from the heap while little is in use, then mapped from a temporary file. */
public final class SpillSpace implements Closeable {
    private static final int ZEROS = 1 << 16;

    private final Path file;
    private long heapLeft;
    private @Nullable FileChannel channel;

    public SpillSpace(Path file, long heapBudget) {
        this.file = file;
        this.heapLeft = heapBudget;
    }

    /** A buffer of zeros. A fault is unchecked, so that a reader cannot take a full disk for a damaged file. */
    ByteBuffer allocate(int size) {
        if (size <= heapLeft) {
            heapLeft -= size;
            return ByteBuffer.allocate(size).order(ByteOrder.nativeOrder());
        }
        try {
            return map(size);
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.TARGET, "Cannot write in " + file.getParent(), e);
        }
    }

    private ByteBuffer map(int size) throws IOException {
        if (channel == null) {
            channel = FileChannel.open(
                    file,
                    StandardOpenOption.CREATE_NEW,
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        // Writing the zeros makes a full disk an IOException here, and not a crash in the mapped memory later.
        long start = channel.position();
        ByteBuffer zeros = ByteBuffer.allocate(ZEROS);
        for (long left = size; left > 0; ) {
            left -= channel.write(zeros.clear().limit((int) Math.min(left, ZEROS)));
        }
        return channel.map(FileChannel.MapMode.READ_WRITE, start, size).order(ByteOrder.nativeOrder());
    }

    @Override
    public void close() throws IOException {
        if (channel != null) {
            channel.close();
        }
    }
}
