package org.feedmill.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Looks into folders for tests. */
public final class Folders {
    private static final Path CORPUS = Path.of("..", "shared", "corpus");

    private Folders() {}

    /** A public file; the test is skipped where the corpus is absent. */
    public static Path corpus(String path) {
        assumeTrue(Files.isDirectory(CORPUS), "the corpus is not beside this checkout");
        return CORPUS.resolve(path);
    }

    /** Makes a file appear whole. */
    public static void upload(Path file, byte[] content) throws IOException {
        Files.move(Files.write(file.resolveSibling(".upload"), content), file, StandardCopyOption.ATOMIC_MOVE);
    }

    /** The sorted names in a folder, hidden ones too; none if there is no such folder. */
    public static List<String> names(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
        }
    }

    /** The text of each file in a folder, in the order of their names. */
    public static List<String> contents(Path folder) throws IOException {
        List<String> contents = new ArrayList<>();
        for (String name : names(folder)) {
            contents.add(Files.readString(folder.resolve(name)));
        }
        return contents;
    }
}
