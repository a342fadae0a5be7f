package org.feedmill.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.feedmill.ProgressMonitor;
import org.feedmill.config.Limits;
import org.feedmill.engine.ImportIds;
import org.feedmill.engine.Job;
import org.feedmill.engine.StreamCopy;
import org.feedmill.parse.FileFacts;
import org.feedmill.tokenize.Tokenizer;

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

    /** The whole of a file that is received now, or of a copy if it is a pipe. */
    Job job(Path file, ProgressMonitor monitor, Tokenizer tokenizer, Limits limits) throws IOException {
        FileFacts facts = Job.factsOf(String.valueOf(file.getFileName()), ImportIds.next());
        if (Files.isRegularFile(file)) {
            return Job.of(file, facts, monitor);
        }
        try (InputStream in = Files.newInputStream(file)) {
            return StreamCopy.write(in, Job.of(folder.resolve("input"), facts, monitor), tokenizer, limits);
        }
    }

    Path folder() {
        return folder;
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
