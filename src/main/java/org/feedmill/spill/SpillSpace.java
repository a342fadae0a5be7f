package org.feedmill.spill;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.SystemUtils;
import org.feedmill.FeedmillException;
import org.jspecify.annotations.Nullable;

/** Hands out memory: from the heap while little is in use, then mapped from a temporary file. */
public final class SpillSpace implements Closeable {
    private static final int ZEROS = 1 << 16;

    private final Path folder;
    private long heapLeft;
    private @Nullable FileChannel channel;

    public SpillSpace(Path folder, long heapBudget) {
        this.folder = folder;
        this.heapLeft = heapBudget;
    }

    /** A buffer of zeros. A fault is unchecked, so that a reader cannot take a full disk for a damaged file. */
    ByteBuffer allocate(int size) {
        if (size <= heapLeft) {
            heapLeft -= size;
            return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
        }
        try {
            return map(size);
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.TARGET, "Cannot write in " + folder, e);
        }
    }

    private ByteBuffer map(int size) throws IOException {
        if (channel == null) {
            channel = FileChannel.open(
                    Files.createTempFile(folder, "spill", null),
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
        return channel.map(FileChannel.MapMode.READ_WRITE, start, size).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Closes its file, and leaves its memory usable until that is garbage. */
    public void letGo() throws IOException {
        IOUtils.close(channel);
    }

    /** Its memory must not be used afterwards. */
    @Override
    public void close() throws IOException {
        try (FileChannel open = channel) {
            // A mapped file keeps its disk space until the garbage collector comes by. Windows cannot cut one.
            if (open != null && open.isOpen() && !SystemUtils.IS_OS_WINDOWS) {
                open.truncate(0);
            }
        }
    }
}
