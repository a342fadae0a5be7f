package org.feedmill.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import org.feedmill.FeedmillException;

/** An input that the command line names. It may be a pipe. */
final class FileArgument {
    private FileArgument() {}

    static boolean isFile(Path file) {
        return Files.exists(file) && !Files.isDirectory(file);
    }

    static void require(Path file) {
        if (!isFile(file)) {
            throw new FeedmillException(
                    FeedmillException.Kind.TEMPLATE,
                    file + (Files.exists(file) ? " is a folder. Name the files in it." : " does not exist."));
        }
    }
}
