package org.feedmill.bench.crash;

import java.io.IOException;
import java.util.List;
import java.util.Set;

/** Where a feed takes its files from, as the sender sees it. */
interface Source {
    /** False, with nothing sent, if a file of that name still waits there. */
    boolean offer(String name, byte[] content) throws IOException;

    /** How many files Feedmill has not released yet. */
    long backlog() throws IOException;

    /** What is amiss once all is drained, given the SHA-256 of each file that was sent. */
    List<String> faults(Set<String> sent) throws IOException;
}
