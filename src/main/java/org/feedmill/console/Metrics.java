package org.feedmill.console;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.feedmill.Status;

/** The feeds' metrics, as Prometheus scrapes them. */
final class Metrics {
    private static final double MILLIS_PER_SECOND = 1000;

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Overview overview;
    private final Deliveries deliveries;

    Metrics(Overview overview, Deliveries deliveries) {
        this.overview = overview;
        this.deliveries = deliveries;
        overview.namesOfThoseOn().forEach(this::register);
    }

    private void register(String feed) {
        counters("files", "Files by their verdict", feed, Status.values());
        counters("rows", "Rows by their fate", feed, Deliveries.Fate.values());
        gauge(
                "imports.waiting",
                "Unfinished imports that are not held",
                feed,
                health -> health.waiting().size());
        gauge(
                "imports.held",
                "Imports that need a person",
                feed,
                health -> health.held().size());
        gauge(
                "oldest.waiting.seconds",
                "The age of the oldest waiting file, or 0",
                feed,
                health -> health.waiting().stream()
                        .mapToDouble(row ->
                                Duration.between(row.received(), Instant.now()).toMillis() / MILLIS_PER_SECOND)
                        .findFirst()
                        .orElse(0));
        gauge(
                "last.delivery.timestamp.seconds",
                "When rows were last delivered, or 0",
                feed,
                health -> health.lastDelivery()
                        .map(time -> time.toEpochMilli() / MILLIS_PER_SECOND)
                        .orElse(0.0));
        gauge(
                "feed.healthy",
                "1 if nothing is stuck and the template is the latest",
                feed,
                health -> health.word().equals("healthy") ? 1 : 0);
    }

    private void counters(String name, String meaning, String feed, Enum<?>[] statuses) {
        for (Enum<?> status : statuses) {
            FunctionCounter.builder("feedmill." + name, deliveries, all -> (double) all.count(feed, status))
                    .description(meaning)
                    .tags("feed", feed, "status", status.name().toLowerCase(Locale.ROOT))
                    .register(registry);
        }
    }

    private void gauge(String name, String meaning, String feed, ToDoubleFunction<FeedHealth> value) {
        Gauge.builder("feedmill." + name, overview, all -> value.applyAsDouble(all.of(feed)))
                .description(meaning)
                .tags("feed", feed)
                .register(registry);
    }

    void scrape(RoutingContext request) {
        request.response()
                .putHeader("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
                .end(registry.scrape());
    }
}
