package org.feedmill.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A folder of this machine. */
public final class LocalStore implements Store {
    /** A journal serves the syncs that wait together with one flush. */
    private static final int SYNCS_AT_ONCE = 4;

    private static final Pattern NOT_ON_WINDOWS = Pattern.compile("[\\\\:*?\"<>|\\x00-\\x1F]");

    private final Path root;

    /** Files whose names are not in the system's encoding can be had only from a listing. */
    private final Map<String, Path> oddlyNamed = new HashMap<>();

    public LocalStore(Path root) {
        this.root = root.toAbsolutePath().normalize();
    }

    private Path resolve(String path) {
        Path odd = oddlyNamed.get(path);
        return odd != null ? odd : fitting(path);
    }

    /** A name from a server or a message may hold signs that Windows refuses, or takes for a folder's end. */
    private Path fitting(String path) {
        boolean isWindows = root.getFileSystem().getSeparator().equals("\\");
        return root.resolve(isWindows ? NOT_ON_WINDOWS.matcher(path).replaceAll("_") : path);
    }

    @Override
    public String describe(String path) {
        return fitting(path).toString();
    }

    @Override
    public boolean isLocal() {
        return true;
    }

    @Override
    public List<Listed> list(String folder) throws IOException {
        List<Listed> listing = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(resolve(folder))) {
            for (Path entry : entries) {
                String path = Store.join(folder, String.valueOf(entry.getFileName()));
                if (path.indexOf('\uFFFD') >= 0) {
                    oddlyNamed.put(path, entry);
                }
                look(entry).ifPresent(listing::add);
            }
        }
        return listing;
    }

    @Override
    public Optional<Listed> find(String path) throws IOException {
        return look(resolve(path));
    }

    private static Optional<Listed> look(Path file) throws IOException {
        try {
            BasicFileAttributes found =
                    Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            return Optional.of(new Listed(
                    String.valueOf(file.getFileName()),
                    found.isRegularFile()
                            ? Listed.Kind.FILE
                            : found.isDirectory() ? Listed.Kind.FOLDER : Listed.Kind.LINK_OR_DEVICE,
                    found.size(),
                    found.lastModifiedTime().toInstant(),
                    found.fileKey()));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }

    @Override
    public void makeFolder(String folder) throws IOException {
        makeFolder(resolve(folder));
    }

    private static void makeFolder(Path folder) throws IOException {
        Path parent = folder.getParent();
        if (parent != null && !Files.isDirectory(folder)) {
            makeFolder(parent);
            Files.createDirectories(folder);
            force(parent);
        }
    }

    @Override
    public void makeFolders(Collection<String> folders) throws IOException {
        for (String folder : folders) {
            Files.createDirectory(resolve(folder));
        }
    }

    @Override
    public boolean rename(String from, String to) throws IOException {
        try {
            Files.move(resolve(from), fitting(to), StandardCopyOption.ATOMIC_MOVE);
            oddlyNamed.remove(from);
            return true;
        } catch (NoSuchFileException e) {
            return false;
        } catch (AtomicMoveNotSupportedException e) {
            throw new IOException(
                    describe(from) + " cannot move to " + describe(to) + " in one step. Put both on one file system",
                    e);
        }
    }

    @Override
    public void put(Path local, String path, boolean mayShare) throws IOException {
        Path file = resolve(path);
        if (!mayShare || !link(file, local)) {
            try (FileChannel from = FileChannel.open(local);
                    FileChannel to = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                for (long at = 0; at < from.size(); ) {
                    at += from.transferTo(at, from.size() - at, to);
                }
            }
        }
    }

    /** A link has the time at which its content was written, and the file system's own clock is too coarse. */
    @Override
    public void stamp(String path) throws IOException {
        Files.setLastModifiedTime(resolve(path), FileTime.from(Instant.now()));
    }

    /** Gives false across file systems, and on those that have no links. */
    private static boolean link(Path link, Path existing) throws IOException {
        try {
            Files.createLink(link, existing);
            return true;
        } catch (FileSystemException | UnsupportedOperationException e) {
            return false;
        }
    }

    @Override
    public Path fetch(String path, Path copy) {
        return resolve(path);
    }

    @Override
    public void delete(String path) throws IOException {
        Files.deleteIfExists(resolve(path));
    }

    @Override
    public void deleteIfEmpty(String folder) throws IOException {
        try {
            Files.deleteIfExists(resolve(folder));
        } catch (DirectoryNotEmptyException e) {
            // It stays.
        }
    }

    @Override
    public void sync(Collection<String> paths) throws IOException {
        SideBySide.forEach(paths.stream().map(this::resolve).toList(), SYNCS_AT_ONCE, LocalStore::force);
    }

    private static void force(Path path) throws IOException {
        boolean isPosix = path.getFileSystem().supportedFileAttributeViews().contains("posix");
        // Windows syncs only what is open for writing. It cannot open a folder, and its renames need no such help.
        if (isPosix || !Files.isDirectory(path)) {
            try (FileChannel channel =
                    FileChannel.open(path, isPosix ? StandardOpenOption.READ : StandardOpenOption.WRITE)) {
                channel.force(true);
            }
        }
    }

    @Override
    public void close() {}
}
