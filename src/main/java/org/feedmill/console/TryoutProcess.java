package org.feedmill.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ThreadUtils;

/** A JVM for typed templates. One that takes all the time or memory there is ends with it, and the feeds lose nothing. */
final class TryoutProcess implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    /** The page drops a request when the next key is typed. Most end sooner than a new JVM would start. */
    private static final Duration PATIENCE_IF_DROPPED = Duration.ofSeconds(2);

    private static final Duration LOOK = Duration.ofMillis(5);
    private static final int HEAP_MIB = 256;

    /** The status that {@code ExitOnOutOfMemoryError} gives. */
    private static final int OUT_OF_MEMORY = 3;

    private final Path folder;
    private final Process process;

    /** It makes this folder for its temporary files. */
    TryoutProcess(Path folder) throws IOException {
        this.folder = Files.createDirectory(folder);
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx" + HEAP_MIB + "m",
                        "-XX:+UseSerialGC",
                        "-XX:ActiveProcessorCount=1",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-XX:+DisplayVMOutputToStderr",
                        "-Xlog:disable",
                        "-Djava.io.tmpdir=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Tryout.class.getName())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS").forEach(builder.environment()::remove);
        this.process = builder.start();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** Throws a {@code Denial} if the answer costs too much. */
    JsonObject ask(JsonObject request, BooleanSupplier isDropped) throws IOException {
        Writer requests = process.outputWriter(UTF_8);
        requests.append(request.encode()).append('\n').flush();
        long start = System.nanoTime();
        while (process.getInputStream().available() == 0) {
            if (!process.isAlive()) {
                throw process.exitValue() == OUT_OF_MEMORY
                        ? tooCostly("needs more than " + HEAP_MIB + " MiB of memory")
                        : new Answers.Denial(500, "The workbench has failed. 'feedmill preview' shows why.");
            }
            if (System.nanoTime() - start > (isDropped.getAsBoolean() ? PATIENCE_IF_DROPPED : PATIENCE).toNanos()) {
                throw tooCostly("takes more than " + PATIENCE.toSeconds() + " seconds");
            }
            ThreadUtils.sleepQuietly(LOOK);
        }
        return new JsonObject(process.inputReader(UTF_8).readLine());
    }

    private Answers.Denial tooCostly(String cost) {
        close();
        return new Answers.Denial(413, "This " + cost + ". Choose a smaller sample, or simplify the template.");
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        FileUtils.deleteQuietly(folder.toFile());
    }
}
