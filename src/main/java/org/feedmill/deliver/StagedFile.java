package org.feedmill.deliver;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A result that lies complete, hidden and synced in its target folder, one rename away from being delivered. */
record StagedFile(Path hidden, Path visible) {

    /** Moves a spooled file to its target folder, where its final name will be {@code STEM.IMPORTID.ENDING}. */
    static StagedFile prepare(Path spooled, Path folder, String stem, String importId) throws IOException {
        String name = importId + "." + spooled.getFileName();
        Path hidden = Files.move(spooled, folder.resolve("." + name + ".tmp"));
        Disk.syncFile(hidden);
        return new StagedFile(hidden, folder.resolve(stem + "." + name));
    }

    /** Removes what an earlier try at an import left in a target folder. */
    static void abortAll(Path folder, String importId) throws IOException {
        try (DirectoryStream<Path> left = Files.newDirectoryStream(folder, "." + importId + ".*.tmp")) {
            for (Path hidden : left) {
                Files.delete(hidden);
            }
        }
    }

    Path folder() {
        return requireNonNull(hidden.getParent());
    }

    /** If the hidden file is gone, it was delivered before. The visible one proves nothing: a reader may take it. */
    void commit() throws IOException {
        try {
            Files.move(hidden, visible, StandardCopyOption.ATOMIC_MOVE);
        } catch (NoSuchFileException e) {
            if (!Files.isDirectory(folder())) {
                throw new NoSuchFileException(folder().toString());
            }
        }
    }
}
