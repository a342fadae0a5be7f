package org.feedmill.bench.target;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.feedmill.bench.ValueDigest;

/** A place for the records of one run at a time. Neither method is timed. */
public interface Target {
    /** Makes the place, empty, and returns the keys of {@code feed.yaml} that name it. */
    Map<String, String> open(Path folder) throws IOException;

    /** Reads what has arrived, and frees the place. */
    ValueDigest drain(Path folder) throws IOException;
}
