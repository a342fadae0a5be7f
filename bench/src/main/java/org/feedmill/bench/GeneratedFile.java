package org.feedmill.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.commons.io.function.IOConsumer;

/** An input that is kept from run to run. Its path must name all that its content depends on. */
public final class GeneratedFile {
    private GeneratedFile() {}

    public static Path ensure(Path file, IOConsumer<Writer> generator) throws IOException {
        if (!Files.exists(file)) {
            System.err.println("generating " + file);
            Files.createDirectories(file.getParent());
            // An interrupted run must not leave a short file for the next to trust.
            Path unfinished = file.resolveSibling(file.getFileName() + ".part");
            try (Writer out = Files.newBufferedWriter(unfinished)) {
                generator.accept(out);
            }
            Files.move(unfinished, file, StandardCopyOption.ATOMIC_MOVE);
        }
        return file;
    }
}
