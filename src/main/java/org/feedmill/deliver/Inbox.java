package org.feedmill.deliver;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.feedmill.Status;
import org.feedmill.engine.ImportIds;

/** A watched folder, with the hidden folders in which its files wait and are kept. One feed at a time may own it. */
final class Inbox implements Closeable {
    private final Path folder;
    private final Path work;
    private final FileChannel lock;

    private Inbox(Path folder, Path work, FileChannel lock) {
        this.folder = folder;
        this.work = work;
        this.lock = lock;
    }

    static Inbox open(Path folder) throws IOException {
        Path work = Disk.createFolder(folder.resolve(".work"));
        FileChannel lock =
                FileChannel.open(folder.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (!tryLock(lock)) {
            lock.close();
            throw new IOException("another feed is watching it. Stop that one, or give each feed a folder of its own");
        }
        return new Inbox(folder, work, lock);
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        }
    }

    /** Whether the name marks a file that its sender has not finished, or never meant to send. */
    static boolean isLeftAlone(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.startsWith(".")
                || name.startsWith("~$")
                || name.endsWith(".tmp")
                || name.endsWith(".part")
                || name.endsWith(".filepart");
    }

    /** Moves a file out of the sender's way in one step, so that a new upload under its name is a new file. */
    Claim claim(Path file) throws IOException {
        Path claimed = Files.createDirectories(work.resolve(ImportIds.next()));
        try {
            Files.move(file, claimed.resolve(file.getFileName()), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            Files.delete(claimed);
            throw e;
        }
        return new Claim(claimed);
    }

    /** The imports that were claimed and not finished, oldest first. */
    List<Claim> unfinished() throws IOException {
        try (Stream<Path> entries = Files.list(Disk.createFolder(work))) {
            return entries.filter(entry -> ImportIds.isId(String.valueOf(entry.getFileName())))
                    .sorted()
                    .map(Claim::new)
                    .toList();
        }
    }

    /** Makes the claims survive a power cut. Until something is delivered, losing one does no harm. */
    void syncClaims() throws IOException {
        Disk.syncFolder(work);
        Disk.syncFolder(folder);
    }

    /** Moves a finished import to where it is kept, and gives that folder. */
    Path archive(Claim claim, Status status) throws IOException {
        Path archive = Disk.createFolder(folder.resolve(status == Status.REFUSED ? ".refused" : ".done"));
        Path kept = Files.move(claim.folder(), archive.resolve(claim.importId()), StandardCopyOption.ATOMIC_MOVE);
        // The journal may go only once the import can never be seen as unfinished again.
        Disk.syncFolder(archive);
        PathUtils.deleteDirectory(kept.resolve(Claim.SPOOL));
        return kept;
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
