package org.feedmill.engine;

import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.feedmill.FeedmillException;
import org.feedmill.ProgressMonitor;
import org.feedmill.parse.FileFacts;

/**
 * One file to import.
 *
 * @param input a regular file, since it may be read more than once
 * @param rowLimit the accepted and rejected rows after which reading stops
 * @param keepsRefusedRows whether the good rows of a refused file stay in the spool, to be looked at
 */
public record Job(Path input, FileFacts facts, long rowLimit, ProgressMonitor monitor, boolean keepsRefusedRows) {
    public static final long ALL_ROWS = Long.MAX_VALUE;

    /** The facts of a file that is received now. */
    public static FileFacts factsOf(String fileName, String importId) {
        return new FileFacts(fileName, importId, Instant.now().truncatedTo(ChronoUnit.MILLIS));
    }

    /** Tells the monitor how far a pass has come, and ends the import if it says so. */
    void report(Source source, long rows, int pass) {
        if (!monitor.shouldGoOn(new ProgressMonitor.Progress(source.bytesRead(), source.size(), rows, pass))) {
            throw new FeedmillException(
                    FeedmillException.Kind.CANCEL, "The import of " + facts.name() + " was cancelled.");
        }
    }
}
