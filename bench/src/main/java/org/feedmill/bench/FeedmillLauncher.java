package org.feedmill.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Calls the checkout's {@code ./feedmill}, on the same JDK as the peers and with a small heap. */
public final class FeedmillLauncher {
    public static final String HEAP = "-Xmx256m";

    private static final Map<String, String> ENVIRONMENT =
            Map.of("JAVA_OPTS", HEAP, "JAVA_HOME", System.getProperty("java.home"));

    private final Path script;
    private boolean built;

    public FeedmillLauncher(Layout layout) {
        this.script = layout.launcher();
    }

    /** The launcher builds Feedmill on first use, which must not be timed. */
    public void ensureBuilt(Path folder) throws IOException, InterruptedException {
        if (built) {
            return;
        }
        if (!Files.isExecutable(script)) {
            throw new BenchException(script + " is missing or not executable");
        }
        invocation(Set.of(0), "--help").run(folder);
        built = true;
    }

    public Invocation invocation(Set<Integer> goodStatuses, String... arguments) {
        List<String> command = Stream.concat(Stream.of(script.toString()), Stream.of(arguments))
                .toList();
        return new Invocation(command, ENVIRONMENT, goodStatuses);
    }
}
