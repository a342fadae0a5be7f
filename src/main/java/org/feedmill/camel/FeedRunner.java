package org.feedmill.camel;

import java.nio.file.Path;
import java.util.List;
import org.apache.camel.CamelContext;
import org.apache.camel.impl.DefaultCamelContext;
import org.feedmill.FeedmillException;
import org.feedmill.deliver.FeedListener;

/** Runs the feeds of a folder in a Camel context of their own. */
public final class FeedRunner implements AutoCloseable {
    /** An import that takes longer is cut off, and the next start goes on with it. */
    private static final int STOP_SECONDS = 10;

    private final CamelContext camel = new DefaultCamelContext();
    private final List<Feed> feeds;

    /** Loads and checks every feed, and starts none. */
    public FeedRunner(Path routes) {
        camel.getShutdownStrategy().setTimeout(STOP_SECONDS);
        feeds = Feed.loadAll(routes, camel);
    }

    public List<Feed> feeds() {
        return feeds;
    }

    /** Takes a feed's inbox. It is watched from {@link #start()} on. */
    public void add(Feed feed, FeedListener listener) {
        try {
            camel.addRoutes(new FeedRoute(feed, listener));
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new FeedmillException(
                    FeedmillException.Kind.SOURCE, "Cannot start the feed " + feed.name() + ": " + e);
        }
    }

    public void start() {
        camel.start();
    }

    @Override
    public void close() {
        camel.stop();
    }
}
