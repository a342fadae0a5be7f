package org.feedmill.deliver;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.feedmill.ledger.Handover;
import org.feedmill.ledger.Ownership;
import org.feedmill.ledger.Step;
import org.feedmill.ledger.TakenOverException;
import org.feedmill.store.DownException;

/** Gets parcels to their targets once: each is prepared, the ledger gets its token, and only then is it committed. */
final class Shipping {
    private final Recipe recipe;
    private final FeedListener listener;

    /** One sink's part in a phase. */
    private record Leg(Sink sink, Shipment shipment, Handover begun) {}

    Shipping(Recipe recipe, FeedListener listener) {
        this.recipe = recipe;
        this.listener = listener;
    }

    static void open(Sink sink) throws DownException {
        try {
            sink.open();
        } catch (IOException e) {
            throw DownException.of(sink.name(), e);
        }
    }

    /** Settles what earlier tries have left at the targets. Afterwards each has all of its share, or none. */
    void recover(Ownership own) throws IOException {
        IOException first = null;
        for (Handover handover : own.handovers()) {
            try {
                recover(own, handover);
            } catch (IOException e) {
                // The others may have transactions open, which must not wait for this one.
                first = first == null ? e : first;
            }
        }
        if (first != null) {
            throw first;
        }
    }

    private void recover(Ownership own, Handover handover) throws IOException {
        Sink sink = recipe.routing().sinkNamed(handover.target());
        if (sink == null) {
            if (handover.mayHaveArrived()
                    && own.step().isBefore(Step.PUBLISHED)
                    && !own.row().basis().isEmpty()) {
                throw new HoldException("It may have reached " + handover.target()
                        + ", which is no longer a target of the feed. Put that back and replay it, or replay it with --again to send"
                        + " it to the present targets.");
            }
            own.forget(handover);
        } else if (handover.state() == Handover.State.DONE) {
            sink.tidy(handover.ticket());
        } else if (handover.state() == Handover.State.BEGUN) {
            sink.abort(handover.ticket());
            own.forget(handover);
        } else if (resolve(own, sink, handover)) {
            own.record(own.step(), List.of(handover.as(Handover.State.DONE)));
            sink.tidy(handover.ticket());
        } else {
            own.forget(handover);
        }
    }

    private static boolean resolve(Ownership own, Sink sink, Handover handover) throws IOException {
        try {
            return sink.resolve(handover.ticket(), handover.token());
        } catch (HoldException unknown) {
            own.record(own.step(), List.of(handover.as(Handover.State.DOUBTED)));
            throw unknown;
        }
    }

    /** Removes what has not been committed, of an import that will go no further. */
    void abandon(Ownership own) {
        for (Handover handover : own.handovers()) {
            Sink sink = recipe.routing().sinkNamed(handover.target());
            if (sink != null && handover.state() != Handover.State.DONE) {
                abortIfPossible(sink, handover);
            }
        }
    }

    private static void abortIfPossible(Sink sink, Handover handover) {
        try {
            sink.abort(handover.ticket());
        } catch (IOException down) {
            // What is left stays hidden from readers.
        }
    }

    /** Delivers the items to the targets that lack them, and records the phase as reached. */
    void ship(Ownership own, Step phase, List<Shipment.Item> items) throws IOException {
        List<Leg> legs = legs(own, phase, items);
        if (legs.isEmpty()) {
            record(own, phase, List.of());
            return;
        }
        for (Leg leg : legs) {
            open(leg.sink);
        }
        record(own, own.step(), legs.stream().map(Leg::begun).toList());
        Map<Sink, Sink.Prepared> prepared = new HashMap<>();
        try {
            List<Handover> tokens = prepare(own, legs, prepared);
            for (int turn = 0; turn < legs.size(); turn++) {
                Sink sink = legs.get(turn).sink;
                requireNonNull(prepared.get(sink)).commit();
                listener.advanced(own.id(), "committed at " + sink.name());
                record(
                        own,
                        turn + 1 < legs.size() ? own.step() : phase,
                        List.of(tokens.get(turn).as(Handover.State.DONE)));
                sink.tidy(tokens.get(turn).ticket());
            }
        } finally {
            prepared.values().forEach(Sink.Prepared::close);
        }
    }

    private List<Handover> prepare(Ownership own, List<Leg> legs, Map<Sink, Sink.Prepared> prepared)
            throws IOException {
        boolean ledgerMayHaveTokens = false;
        try {
            for (Leg leg : legs.stream()
                    .sorted(Comparator.comparing(it -> it.sink.delaysReaders()))
                    .toList()) {
                prepared.put(leg.sink, leg.sink.prepare(leg.shipment));
                listener.advanced(own.id(), "prepared at " + leg.sink.name());
            }
            List<Handover> tokens = legs.stream()
                    .map(leg -> leg.begun.prepared(
                            requireNonNull(prepared.get(leg.sink)).token()))
                    .toList();
            ledgerMayHaveTokens = true;
            record(own, own.step().isBefore(Step.SENT) ? Step.PREPARED : own.step(), tokens);
            return tokens;
        } catch (TakenOverException e) {
            ledgerMayHaveTokens = false;
            throw e;
        } finally {
            // Once a token may be on record, a staged file that is gone counts as delivered.
            if (!ledgerMayHaveTokens) {
                legs.stream()
                        .filter(leg -> leg.sink.form() == Sink.Form.DOCUMENT)
                        .forEach(leg -> abortIfPossible(leg.sink, leg.begun));
            }
        }
    }

    /** In the order of each sink's last item, so that the report is committed last. */
    private static List<Leg> legs(Ownership own, Step phase, List<Shipment.Item> items) {
        Map<Sink, List<Shipment.Item>> bySink = new LinkedHashMap<>();
        for (Shipment.Item item : items) {
            List<Shipment.Item> share =
                    Objects.requireNonNullElseGet(bySink.remove(item.address().sink()), ArrayList::new);
            share.add(item);
            bySink.put(item.address().sink(), share);
        }
        Set<String> done = own.handovers().stream()
                .filter(handover -> handover.phase() == phase && handover.state() == Handover.State.DONE)
                .map(Handover::target)
                .collect(Collectors.toSet());
        List<Leg> legs = new ArrayList<>();
        bySink.forEach((sink, share) -> {
            if (!done.contains(sink.name())) {
                String key = (phase == Step.SENT ? "datasets " : "results ") + sink.name();
                Shipment shipment = new Shipment(own.id(), key, own.row().epoch(), share);
                legs.add(new Leg(sink, shipment, Handover.begun(phase, sink.name(), sink.ticket(shipment))));
            }
        });
        if (phase == Step.SENT) {
            legs.sort(Comparator.comparing(leg -> !leg.sink.isTransactional()));
        }
        return legs;
    }

    private void record(Ownership own, Step step, List<Handover> changed) {
        own.record(step, changed);
        listener.advanced(
                own.id(),
                "recorded " + step
                        + changed.stream()
                                .map(it -> ", " + it.target() + " " + it.state())
                                .collect(Collectors.joining()));
    }
}
