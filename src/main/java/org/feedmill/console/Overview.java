package org.feedmill.console;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.feedmill.camel.FeedState;
import org.feedmill.camel.Runner;
import org.feedmill.ledger.History;
import org.feedmill.ledger.Import;
import org.feedmill.ledger.Ledger;
import org.feedmill.ledger.LedgerException;

/** Looks at how each feed stands. One look serves all who ask in the same moment, as the gauges of one scrape do. */
final class Overview {
    private static final long FRESH_NANOS = 200_000_000;

    private final Runner runner;
    private final Supplier<Ledger> ledger;
    private final Deliveries deliveries;
    private final Map<String, Optional<Instant>> beforeStart = new HashMap<>();
    private List<FeedHealth> feeds = List.of();
    private long staleAt = System.nanoTime();

    Overview(Runner runner, Supplier<Ledger> ledger, Deliveries deliveries) {
        this.runner = runner;
        this.ledger = ledger;
        this.deliveries = deliveries;
    }

    List<String> namesOfThoseOn() {
        return runner.states().stream()
                .filter(FeedState::isOn)
                .map(FeedState::name)
                .toList();
    }

    synchronized List<FeedHealth> feeds() {
        if (System.nanoTime() - staleAt >= 0) {
            feeds = runner.states().stream().map(this::look).toList();
            staleAt = System.nanoTime() + FRESH_NANOS;
        }
        return feeds;
    }

    FeedHealth of(String feed) {
        return feeds().stream()
                .filter(it -> it.state().name().equals(feed))
                .findFirst()
                .orElseThrow();
    }

    private FeedHealth look(FeedState state) {
        try {
            List<Import> unfinished = ledger.get().unfinished(state.name());
            return new FeedHealth(
                    state,
                    unfinished.stream().filter(row -> !row.isHeld()).toList(),
                    unfinished.stream().filter(Import::isHeld).toList(),
                    deliveries
                            .latest(state.name())
                            .or(() -> beforeStart.computeIfAbsent(
                                    state.name(), new History(ledger.get())::lastDelivered)));
        } catch (LedgerException e) {
            String cause = runner.secrets().hide(String.valueOf(e.getMessage()));
            return new FeedHealth(
                    new FeedState(state.name(), state.source(), state.isOn(), List.of(cause), state.mistake()),
                    List.of(),
                    List.of(),
                    deliveries.latest(state.name()));
        }
    }
}
