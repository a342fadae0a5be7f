package org.feedmill.deliver;

import java.nio.file.Path;
import java.util.List;
import org.feedmill.Report;

/** Hears what one feed does, on that feed's thread. */
public interface FeedListener {

    /** A file has its verdict, and these results are in place. */
    void imported(Report report, List<Path> results);

    /** The results of a file whose delivery had been interrupted are now all in place. */
    void resumed(String fileName, List<Path> results);

    /** A file cannot be imported for now. It is kept, and tried again. */
    void failed(String message);

    /** Nothing is left to do, but for the files that keep failing, if any. */
    void drained(boolean anyFailing);
}
