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
import org.feedmill.bench.live.Folders;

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
        return ensureWhole(file, unfinished -> {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(unfinished))) {
                generator.accept(out);
            }
        });
    }

    public static Path ensureFolder(Path folder, IOConsumer<Path> filler) throws IOException {
        return ensureWhole(folder, unfinished -> filler.accept(Folders.fresh(unfinished)));
    }

    private static Path ensureWhole(Path path, IOConsumer<Path> maker) throws IOException {
        if (!Files.exists(path)) {
            System.err.println("generating " + path);
            Files.createDirectories(path.getParent());
            // An interrupted run must not leave a short input for the next to trust.
            Path unfinished = path.resolveSibling(path.getFileName() + ".part");
            maker.accept(unfinished);
            Files.move(unfinished, path, StandardCopyOption.ATOMIC_MOVE);
        }
        return path;
    }
}
