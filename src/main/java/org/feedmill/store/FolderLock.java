package org.feedmill.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;

/** A lock on a folder's file {@code .lock}, which ends with the process at the latest. */
public final class FolderLock implements Closeable {
    private static final String NAME = ".lock";

    /** Closing any channel of a file ends this process's locks on it, so one that is locked here is never opened again. */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private FolderLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Gives nothing if another holds the lock, unless both are processes that share it. */
    public static Optional<FolderLock> take(Path folder, boolean shared) throws IOException {
        Path file = folder.toRealPath().resolve(NAME);
        if (!HELD_HERE.add(file)) {
            return Optional.empty();
        }
        FileChannel channel = null;
        boolean taken = false;
        try {
            channel = FileChannel.open(
                    file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
            taken = channel.tryLock(0, Long.MAX_VALUE, shared) != null;
            return taken ? Optional.of(new FolderLock(file, channel)) : Optional.empty();
        } finally {
            if (!taken) {
                IOUtils.closeQuietly(channel);
                HELD_HERE.remove(file);
            }
        }
    }

    /** False if somebody has removed the folder, and the lock with it. */
    public boolean isInPlace() {
        return Files.exists(file);
    }

    @Override
    public void close() throws IOException {
        if (channel.isOpen()) {
            channel.close();
            HELD_HERE.remove(file);
        }
    }
}
