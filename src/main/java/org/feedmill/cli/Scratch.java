package org.feedmill.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** A hidden folder for one conversion's spool, which goes away even if the command is interrupted. */
final class Scratch implements AutoCloseable {
    private final Path folder;
    private final Thread cleaner;

    Scratch(Path parent) throws IOException {
        this.folder = Files.createTempDirectory(parent, ".feedmill-");
        this.cleaner = new Thread(this::delete);
        Runtime.getRuntime().addShutdownHook(cleaner);
    }

    Path folder() {
        return folder;
    }

    /** The file itself, or a copy if it is a pipe, since an import may have to read it twice. */
    Path rereadable(Path file) throws IOException {
        if (Files.isRegularFile(file)) {
            return file;
        }
        Path copy = folder.resolve("input");
        try (InputStream in = Files.newInputStream(file)) {
            Files.copy(in, copy);
        }
        return copy;
    }

    private void delete() {
        FileUtils.deleteQuietly(folder.toFile());
    }

    @Override
    public void close() {
        delete();
        Runtime.getRuntime().removeShutdownHook(cleaner);
    }
}
