package org.feedmill.console;

import io.vertx.core.json.JsonObject;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.feedmill.camel.FeedState;
import org.feedmill.ledger.Import;

/**
 * How a feed stands, in this process and in the ledger.
 *
 * @param waiting its unfinished imports that are not held, oldest first
 */
record FeedHealth(FeedState state, List<Import> waiting, List<Import> held, Optional<Instant> lastDelivery) {
    /** Why files do not get through, if they do not. */
    List<String> troubles() {
        Stream<String> ofFiles = Stream.concat(
                waiting.stream()
                        .filter(row -> row.cause() != null)
                        .limit(1)
                        .map(row -> row.file() + " waits: " + row.cause()),
                held.stream().limit(1).map(row -> row.file() + " is held: " + row.cause()));
        return Stream.concat(state.faults().stream().limit(1), ofFiles).toList();
    }

    String word() {
        if (!state.isOn()) {
            return "off";
        }
        return !troubles().isEmpty() ? "stuck" : state.mistake() != null ? "stale" : "healthy";
    }

    JsonObject toJson() {
        return new JsonObject()
                .put("name", state.name())
                .put("health", word())
                .put("source", state.source())
                .put(
                        "troubles",
                        Stream.concat(troubles().stream(), Stream.ofNullable(state.mistake()))
                                .toList())
                .put("waiting", waiting.size())
                .put("held", held.size())
                .put("lastDelivery", lastDelivery.map(Instant::toEpochMilli).orElse(null));
    }
}
