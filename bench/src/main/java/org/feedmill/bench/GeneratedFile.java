package org.feedmill.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.commons.io.function.IOConsumer;

/** An input that is kept from run to run. Its path must name all that its content depends on. */
public final class GeneratedFile {
    private GeneratedFile() {}

    public static Path ensure(Path file, IOConsumer<Writer> generator) throws IOException {
        return ensureBinary(file, bytes -> {
            try (Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8))) {
                generator.accept(out);
            }
        });
    }

    public static Path ensureBinary(Path file, IOConsumer<OutputStream> generator) throws IOException {
        if (!Files.exists(file)) {
            System.err.println("generating " + file);
            Files.createDirectories(file.getParent());
            // An interrupted run must not leave a short file for the next to trust.
            Path unfinished = file.resolveSibling(file.getFileName() + ".part");
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(unfinished))) {
                generator.accept(out);
            }
            Files.move(unfinished, file, StandardCopyOption.ATOMIC_MOVE);
        }
        return file;
    }
}
