package org.feedmill.source;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.feedmill.store.FolderLock;
import org.jspecify.annotations.Nullable;

/** Keeps an inbox of this machine from feeds with another ledger, which would take its imports for abandoned ones. */
public final class InboxLock implements Closeable {
    private final Path folder;
    private final boolean isShared;
    private @Nullable FolderLock lock;

    /** Instances on a shared ledger share the lock. */
    public InboxLock(Path folder, boolean isShared) {
        this.folder = folder;
        this.isShared = isShared;
    }

    /** Takes the lock, and again if somebody has removed the inbox. */
    public void keep() throws IOException {
        if (lock == null || !lock.isInPlace()) {
            close();
            lock = FolderLock.take(Files.createDirectories(folder), isShared)
                    .orElseThrow(() -> new IOException(
                            "another feed is watching it. Stop that one, give each feed a folder of its own,"
                                    + " or give all instances one PostgreSQL ledger"));
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(lock);
        lock = null;
    }
}
