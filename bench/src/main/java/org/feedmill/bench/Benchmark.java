package org.feedmill.bench;

import java.io.IOException;
import java.util.List;

/** What {@code --workload} names. Most are one {@link Workload}. */
public interface Benchmark {
    String name();

    /** What {@code --only} may name. Asking generates no input and starts no server. */
    List<String> contenderNames();

    /** Times the chosen contenders, of which there is at least one, and returns the results as Markdown. */
    String run(Choice choice) throws IOException, InterruptedException;

    default boolean runsByDefault() {
        return true;
    }
}
