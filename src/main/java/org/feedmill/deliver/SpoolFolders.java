package org.feedmill.deliver;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** The folders that a feed converts into. They are emptied and used again, as a new one costs more than a small file's conversion. */
final class SpoolFolders {
    private final Path root;
    private final Deque<Path> empty = new ArrayDeque<>();
    private final List<Path> used = new ArrayList<>();
    private long made;

    SpoolFolders(Path root) {
        this.root = root;
    }

    /** An empty folder, until all are cleared. */
    Path next() throws IOException {
        Path folder = empty.isEmpty() ? root.resolve(String.valueOf(made++)) : empty.pop();
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        used.add(folder);
        return folder;
    }

    void clear() {
        for (Path folder : used) {
            try {
                deleteContents(folder);
                empty.push(folder);
            } catch (IOException | DirectoryIteratorException e) {
                // It is never used again, and what is left goes with the instance.
                FileUtils.deleteQuietly(folder.toFile());
            }
        }
        used.clear();
    }

    private static void deleteContents(Path folder) throws IOException {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                try {
                    Files.delete(entry);
                } catch (DirectoryNotEmptyException e) {
                    FileUtils.deleteDirectory(entry.toFile());
                }
            }
        }
    }
}
