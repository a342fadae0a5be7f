package org.feedmill.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.feedmill.ProgressMonitor;
import org.feedmill.engine.ImportIds;
import org.feedmill.engine.Job;

/** A hidden folder for one conversion's spool, which goes away even if the command is interrupted. */
final class Scratch implements AutoCloseable {
    private final Path folder;
    private final Thread cleaner;

    Scratch(Path parent) throws IOException {
        this.folder = Files.createTempDirectory(parent, ".feedmill-");
        this.cleaner = new Thread(this::delete);
        Runtime.getRuntime().addShutdownHook(cleaner);
    }

    static Path systemFolder() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    /** The whole of a file that is received now. */
    Job job(Path file, ProgressMonitor monitor) throws IOException {
        return Job.of(rereadable(file), Job.factsOf(String.valueOf(file.getFileName()), ImportIds.next()), monitor);
    }

    Path folder() {
        return folder;
    }

    /** The file itself, or a copy if it is a pipe, since an import may have to read it twice. */
    private Path rereadable(Path file) throws IOException {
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
