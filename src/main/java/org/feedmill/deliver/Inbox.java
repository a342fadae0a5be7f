package org.feedmill.deliver;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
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
    private static final String LOCK = ".lock";

    private final Path folder;
    private final Path work;
    private FileChannel lock;

    private Inbox(Path folder) throws IOException {
        this.folder = folder;
        this.work = folder.resolve(".work");
        this.lock = takeLock(folder);
    }

    static Inbox open(Path folder) throws IOException {
        return new Inbox(folder);
    }

    /** Takes the inbox again if somebody has removed it, and the lock with it. */
    void keep() throws IOException {
        if (Files.notExists(folder.resolve(LOCK))) {
            FileChannel lost = lock;
            lock = takeLock(folder);
            lost.close();
        }
    }

    private static FileChannel takeLock(Path folder) throws IOException {
        FileChannel lock = FileChannel.open(
                Disk.createFolder(folder).resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (!tryLock(lock)) {
            lock.close();
            throw new IOException("another feed is watching it. Stop that one, or give each feed a folder of its own");
        }
        return lock;
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        }
    }

    /** Whether the name marks a file that its sender has not finished, or never meant to send. */
    static boolean isLeftAlone(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        return name.startsWith(".")
                || name.startsWith("~$")
                || name.endsWith(".tmp")
                || name.endsWith(".part")
                || name.endsWith(".filepart");
    }

    /** The file of this name. If its real name is not in the system's encoding, it can be had only from a listing. */
    Path find(String name) throws IOException {
        Path named = folder.resolve(name);
        if (name.indexOf('\uFFFD') < 0 || Files.exists(named, LinkOption.NOFOLLOW_LINKS)) {
            return named;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> String.valueOf(entry.getFileName()).equals(name))
                    .findFirst()
                    .orElse(named);
        }
    }

    /** Gives a file the name under which it is listed, since a poller could not open it by any other. */
    void rename(Path file, String listedName) throws IOException {
        if (!file.equals(folder.resolve(listedName))) {
            Files.move(file, folder.resolve(listedName));
        }
    }

    /** Moves a file out of the sender's way in one step, so that a new upload under its name is a new file. */
    Claim claim(Path file) throws IOException {
        Path claimed = Files.createDirectory(Disk.createFolder(work).resolve(ImportIds.next()));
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
