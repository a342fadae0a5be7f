package org.feedmill.camel;

import java.util.List;
import org.apache.camel.builder.RouteBuilder;
import org.feedmill.deliver.Feed;
import org.feedmill.ledger.Instance;
import org.feedmill.value.Hashes;

/** A feed as Camel routes: one that runs its rounds and, if another consumer brings its files, one from that. */
final class FeedRoute extends RouteBuilder {
    private final Origin origin;
    private final Feed feed;
    private final Instance instance;

    FeedRoute(Origin origin, Feed feed, Instance instance) {
        this.origin = origin;
        this.feed = feed;
        this.instance = instance;
    }

    @Override
    public void configure() {
        String name = feed.recipe().name();
        // Each name of a scheduler has its own thread.
        from("scheduler:feed-" + Hashes.of(List.of(name)) + "?initialDelay="
                        + origin.firstPause().toMillis() + "&delay="
                        + Math.max(1, origin.pause().toMillis()))
                .routeId(name)
                .process(exchange -> {
                    // A target may be a route that has yet to start.
                    if (getContext().isStarted()) {
                        feed.round();
                    }
                });
        // Such a consumer may never bring a file again, so the feed keeps it while a target is down.
        ExchangeIntake intake = new ExchangeIntake(feed, instance, feed.recipe().allowsDuplicates(), false);
        origin.consumer()
                .ifPresent(consumer -> from(consumer)
                        .routeId(name + " intake")
                        .streamCache(false)
                        .process(intake::process));
    }
}
