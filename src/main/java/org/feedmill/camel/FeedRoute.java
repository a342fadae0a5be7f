package org.feedmill.camel;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Comparator;
import org.apache.camel.Consumer;
import org.apache.camel.Endpoint;
import org.apache.camel.Service;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.file.FileEndpoint;
import org.apache.camel.component.file.GenericFile;
import org.apache.camel.spi.PollingConsumerPollStrategy;
import org.feedmill.deliver.FeedListener;
import org.feedmill.deliver.FolderFeed;

/** A feed as a Camel route. Camel polls the inbox and gives an exchange per file; the feed claims and moves them itself. */
public final class FeedRoute extends RouteBuilder {
    private static final long POLL_MILLIS = 250;

    private final Feed feed;
    private final FeedListener listener;

    public FeedRoute(Feed feed, FeedListener listener) {
        this.feed = feed;
        this.listener = listener;
    }

    @Override
    public void configure() throws Exception {
        boolean firstRun = Files.notExists(feed.inbox());
        FolderFeed folderFeed = new FolderFeed(feed.plan(), feed.inbox(), feed.targets(), feed.settle(), listener);
        getContext().addService(new InboxOwner(folderFeed));
        if (firstRun && feed.sample().isPresent()) {
            Files.copy(
                    feed.sample().get(),
                    feed.inbox().resolve(feed.sample().get().getFileName()));
        }
        from(source(folderFeed))
                .routeId(feed.name())
                .streamCache(String.valueOf(false))
                .process(exchange -> folderFeed.take(
                        exchange.getIn().getMandatoryBody(GenericFile.class).getFileNameOnly()));
    }

    private FileEndpoint source(FolderFeed folderFeed) {
        FileEndpoint source = getContext().getEndpoint(feed.from(), FileEndpoint.class);
        source.setNoop(true);
        source.setIdempotent(false);
        source.setReadLock("none");
        source.setFilter(file -> !file.isDirectory() && folderFeed.isReady(file.getFileNameOnly()));
        source.setSorter(Comparator.<GenericFile<File>>comparingLong(GenericFile::getLastModified)
                .thenComparing(GenericFile::getFileName));
        source.setGreedy(true);
        if (!feed.from().contains("initialDelay=")) {
            source.setInitialDelay(0);
        }
        if (!feed.from().contains("delay=")) {
            source.setDelay(POLL_MILLIS);
        }
        source.setPollStrategy(new Rounds(folderFeed));
        return source;
    }

    /** Makes each poll one round of the feed. */
    private record Rounds(FolderFeed folderFeed) implements PollingConsumerPollStrategy {
        @Override
        public boolean begin(Consumer consumer, Endpoint endpoint) {
            folderFeed.startRound();
            return true;
        }

        @Override
        public void commit(Consumer consumer, Endpoint endpoint, int polledMessages) {
            folderFeed.endRound();
        }

        @Override
        public boolean rollback(Consumer consumer, Endpoint endpoint, int retryCounter, Exception cause) {
            folderFeed.failRound(cause);
            return false;
        }
    }

    /** Lets go of the inbox when Camel stops. */
    private record InboxOwner(FolderFeed folderFeed) implements Service {
        @Override
        public void start() {}

        @Override
        public void stop() {
            try {
                folderFeed.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
