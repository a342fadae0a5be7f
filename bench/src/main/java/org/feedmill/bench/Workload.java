package org.feedmill.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** One job, and the programs that compete at it. */
public interface Workload {
    String title();

    /** Generates the input, unless an earlier run has left it. */
    Path input() throws IOException;

    List<Contender> contenders();
}
