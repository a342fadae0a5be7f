package org.feedmill.deliver;

import java.util.List;
import org.feedmill.ProgressMonitor;
import org.feedmill.Report;

/** Hears what one feed does, on that feed's thread. No text that it gets holds a secret. */
public interface FeedListener {

    /** A file has its verdict, and its results are at these places. */
    void imported(Report report, List<String> results);

    /** Something else has happened that a user should know, and that needs no action. */
    void note(String message);

    /** A file waits or is held, or the source cannot be used. Each cause is told once. */
    void failed(String message);

    /** What hears of the conversion of a file that begins now. Its answers do not count. Other threads ask for it too. */
    default ProgressMonitor monitorOf(String file) {
        return progress -> true;
    }

    /** An import has changed the ledger, its source or a target. The process may end after any of these, and lose nothing. */
    default void advanced(String importId, String action) {}
}
