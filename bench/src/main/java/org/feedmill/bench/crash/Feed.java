package org.feedmill.bench.crash;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.feedmill.bench.live.DeliveredRow;

/**
 * A feed under test: its {@code feed.yaml}, and the other ends of its endpoints.
 *
 * @param errors the folder with its errors and rejects
 * @param targetFolders where nothing may stay staged
 */
record Feed(
        String name,
        Map<String, String> settings,
        Source source,
        Target<DeliveredRow> rows,
        Target<byte[]> reports,
        Path errors,
        List<Path> targetFolders) {

    /** What a reader finds at a target. */
    interface Target<T> {
        void forEach(Consumer<T> reader) throws IOException;
    }
}
