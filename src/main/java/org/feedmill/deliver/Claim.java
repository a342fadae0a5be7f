package org.feedmill.deliver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** An import under way: the folder {@code .work/ID}, which holds its input and, hidden, its spool. */
record Claim(Path folder) {
    static final String SPOOL = ".spool";

    String importId() {
        return String.valueOf(folder.getFileName());
    }

    Path spool() {
        return folder.resolve(SPOOL);
    }

    boolean conversionHasBegun() {
        return Files.exists(spool());
    }

    /** The input, which is missing if the process stopped in the middle of claiming it. */
    Optional<Path> input() throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !String.valueOf(entry.getFileName()).startsWith("."))
                    .findFirst();
        }
    }
}
