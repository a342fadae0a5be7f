package org.feedmill.testing.servers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;

/** A temporary folder for a server's own files. */
record ServerFolder(Path path) implements AutoCloseable {
    static ServerFolder create(String server) throws IOException {
        return new ServerFolder(Files.createTempDirectory("feedmill-" + server + "-"));
    }

    @Override
    public void close() {
        try {
            PathUtils.deleteDirectory(path);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
