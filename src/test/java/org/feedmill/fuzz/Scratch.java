package org.feedmill.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Folders that last as long as a fuzzer. That ends without shutdown hooks, so whoever starts it deletes java.io.tmpdir. */
final class Scratch {
    private Scratch() {}

    static Path newFolder() {
        try {
            return Files.createTempDirectory("feedmill-fuzz");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
