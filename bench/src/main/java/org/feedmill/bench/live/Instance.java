package org.feedmill.bench.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.feedmill.bench.BenchException;
import org.feedmill.bench.FeedmillLauncher;
import org.feedmill.bench.Invocation;

/** A {@code ./feedmill run} in a folder. It can be killed and started again, and all its lives write to one log. */
public final class Instance implements AutoCloseable {
    private static final Duration TIME_TO_STOP = Duration.ofMinutes(1);

    private final String name;
    private final FeedmillLauncher launcher;
    private final Path folder;
    private final Map<String, String> environment;
    private volatile Process process;

    public Instance(String name, FeedmillLauncher launcher, Path folder, Map<String, String> environment)
            throws IOException {
        this.name = name;
        this.launcher = launcher;
        this.folder = folder;
        this.environment = environment;
        process = launch("run");
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    public String name() {
        return name;
    }

    public Path log() {
        return folder.resolve(name + ".log");
    }

    public long logSize() throws IOException {
        return Files.size(log());
    }

    public String logFrom(long offset) throws IOException {
        try (InputStream in = Files.newInputStream(log())) {
            in.skipNBytes(offset);
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    public void requireAlive() {
        if (!process.isAlive()) {
            throw new BenchException(
                    "Feedmill ended by itself with status %d; see %s".formatted(process.exitValue(), log()));
        }
    }

    /** Sends SIGKILL. The launcher has become the JVM by {@code exec}, so there is no child to outlive it. */
    public void kill() {
        requireAlive();
        close();
    }

    public void restart() throws IOException {
        process = launch("run");
    }

    /** Sends SIGTERM, and waits. */
    public void stop() throws InterruptedException {
        requireAlive();
        process.destroy();
        if (!process.waitFor(TIME_TO_STOP.toSeconds(), TimeUnit.SECONDS)) {
            throw new BenchException("Feedmill did not stop on SIGTERM; see " + log());
        }
    }

    /** Adds what {@code ./feedmill status} says to the log, and gives its exit status. */
    public int logStatus() throws IOException, InterruptedException {
        return launch("status").waitFor();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private Process launch(String command) throws IOException {
        Invocation invocation = launcher.invocation(Set.of(0), command);
        ProcessBuilder builder = new ProcessBuilder(invocation.command())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log().toFile()));
        builder.environment().putAll(invocation.environment());
        builder.environment().putAll(environment);
        return builder.start();
    }
}
