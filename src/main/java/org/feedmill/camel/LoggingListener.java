package org.feedmill.camel;

import java.util.List;
import org.feedmill.Report;
import org.feedmill.deliver.FeedListener;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes what a feed does to the application's log. */
record LoggingListener(String feed) implements FeedListener {
    private static final Logger LOG = LoggerFactory.getLogger("org.feedmill");

    @Override
    public void imported(Report report, List<String> results) {
        LOG.info(
                "[{}] {} ({}): {}",
                feed,
                line(report.file()),
                report.importId(),
                report.status().label());
    }

    @Override
    public void note(String message) {
        LOG.info("[{}] {}", feed, line(message));
    }

    @Override
    public void failed(String message) {
        LOG.warn("[{}] {}", feed, line(message));
    }

    @Override
    public void advanced(String importId, String action) {
        LOG.debug("[{}] {}: {}", feed, importId, action);
    }

    /** A file's name must not start a line of its own. */
    private static String line(String text) {
        return text.replaceAll("\\p{Cntrl}", " ");
    }
}
