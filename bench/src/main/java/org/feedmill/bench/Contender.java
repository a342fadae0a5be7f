package org.feedmill.bench;

import java.io.IOException;
import java.nio.file.Path;

/** One way to do a workload's job. Only the command that {@link #prepare} returns is timed. */
public interface Contender {
    String name();

    /** Sets up an empty working folder, and returns the command to run in it. */
    Invocation prepare(Path input, Path folder) throws IOException, InterruptedException;

    /** Reads what the command left in its working folder. */
    Outcome outcome(Path folder) throws IOException;
}
