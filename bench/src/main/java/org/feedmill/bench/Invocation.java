package org.feedmill.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A command line, what it adds to the environment, and the exit statuses that mean it did its job. */
public record Invocation(List<String> command, Map<String, String> environment, Set<Integer> goodStatuses) {
    /** The JDK that runs the harness. */
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** Runs the command in {@code folder}, and returns the seconds from its start to its exit. */
    public double run(Path folder) throws IOException, InterruptedException {
        Path log = folder.resolve("process.log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().putAll(environment);

        long start = System.nanoTime();
        int status = builder.start().waitFor();
        long nanos = System.nanoTime() - start;

        if (!goodStatuses.contains(status)) {
            throw new BenchException("%s exited with status %d, not one of %s; see %s"
                    .formatted(command.get(0), status, goodStatuses, log));
        }
        return nanos / 1e9;
    }
}
