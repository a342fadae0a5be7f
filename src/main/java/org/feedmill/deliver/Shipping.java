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
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IORunnable;
import org.feedmill.ledger.Handover;
import org.feedmill.ledger.Ledger;
import org.feedmill.ledger.Ownership;
import org.feedmill.ledger.Step;
import org.feedmill.ledger.TakenOverException;
import org.feedmill.sink.HoldException;
import org.feedmill.sink.Shipment;
import org.feedmill.sink.Sink;
import org.feedmill.store.DownException;

/** Gets parcels to their targets once: each is prepared, the ledger gets its token, and only then is it committed. */
final class Shipping {
    private final Recipe recipe;
    private final Ledger ledger;
    private final FeedListener listener;

    /** One sink's part in a phase, with the oldest import first. */
    private record Leg(Sink sink, Map<Ownership, Shipment> shipments, Handover begun) {}

    Shipping(Recipe recipe, Ledger ledger, FeedListener listener) {
        this.recipe = recipe;
        this.ledger = ledger;
        this.listener = listener;
    }

    static void open(Sink sink) throws DownException {
        try {
            sink.open();
        } catch (IOException e) {
            throw DownException.of(sink.name(), e);
        }
    }

    static boolean hasSentAny(Ownership own) {
        return own.handovers().stream().anyMatch(Handover::mayHaveArrived);
    }

    /** Settles what earlier tries have left at the targets. Afterwards each has all of its share, or none. */
    void recover(Ownership own) throws IOException {
        recover(own, own.handovers());
    }

    /** Settles only what may hold others up. To finish a commit in a folder now would put it ahead of older files. */
    void unblock(Ownership own) throws IOException {
        recover(own, own.handovers().stream().filter(this::mayHoldUp).toList());
    }

    boolean mayHoldUp(Handover handover) {
        Sink sink = recipe.routing().sinkNamed(handover.target());
        return handover.state() != Handover.State.DONE && (sink == null || !sink.preparesMany());
    }

    private void recover(Ownership own, List<Handover> handovers) throws IOException {
        IOException first = null;
        for (Handover handover : handovers) {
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
            unlessNeeded(own, sink, handover, sink::tidy);
        } else if (handover.state() == Handover.State.BEGUN) {
            unlessNeeded(own, sink, handover, sink::abort);
            own.forget(handover);
        } else if (resolve(own, sink, handover)) {
            own.record(own.step(), List.of(handover.as(Handover.State.DONE)));
            unlessNeeded(own, sink, handover, sink::tidy);
        } else {
            own.forget(handover);
        }
    }

    /** What a convoy has left at a target is the proof for all its imports, so the last of them removes it. */
    private static void unlessNeeded(Ownership own, Sink sink, Handover handover, IOConsumer<String> removal)
            throws IOException {
        if (!sink.preparesMany() || !own.othersAwait(handover)) {
            removal.accept(handover.ticket());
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
                ifPossible(() -> unlessNeeded(own, sink, handover, sink::abort));
            }
        }
    }

    private static void ifPossible(IORunnable abort) {
        try {
            abort.run();
        } catch (IOException down) {
            // What is left stays hidden from readers.
        }
    }

    /** Delivers each import's items to the targets that lack them, and records the phase as reached. */
    void ship(Step phase, Map<Ownership, List<Shipment.Item>> items) throws IOException {
        List<Leg> legs = legs(phase, items);
        Map<Ownership, Sink> lastSinks = new HashMap<>();
        for (Leg leg : legs) {
            open(leg.sink);
            leg.shipments.keySet().forEach(own -> lastSinks.put(own, leg.sink));
        }
        Map<Ownership, List<Handover>> begun = byImport(legs, (leg, shipment) -> leg.begun);
        items.keySet().forEach(own -> begun.putIfAbsent(own, List.of()));
        record(begun, own -> lastSinks.containsKey(own) ? own.step() : phase);
        Map<Sink, Sink.Prepared> prepared = new HashMap<>();
        try {
            prepare(legs, prepared);
            for (Leg leg : legs) {
                requireNonNull(prepared.get(leg.sink)).commit();
                tell(leg, "committed at ");
                record(
                        withTokens(List.of(leg), prepared, Handover.State.DONE),
                        own -> leg.sink.equals(lastSinks.get(own)) ? phase : own.step());
                leg.sink.tidy(leg.begun.ticket());
            }
        } finally {
            prepared.values().forEach(Sink.Prepared::close);
        }
    }

    private void prepare(List<Leg> legs, Map<Sink, Sink.Prepared> prepared) throws IOException {
        boolean ledgerMayHaveTokens = false;
        try {
            for (Leg leg : legs.stream()
                    .sorted(Comparator.comparing(it -> it.sink.delaysReaders()))
                    .toList()) {
                prepared.put(leg.sink, leg.sink.prepareAll(List.copyOf(leg.shipments.values())));
                tell(leg, "prepared at ");
            }
            ledgerMayHaveTokens = true;
            record(
                    withTokens(legs, prepared, Handover.State.PREPARED),
                    own -> own.step().isBefore(Step.SENT) ? Step.PREPARED : own.step());
        } catch (TakenOverException e) {
            ledgerMayHaveTokens = false;
            throw e;
        } finally {
            // Once a token may be on record, a staged file that is gone counts as delivered.
            if (!ledgerMayHaveTokens) {
                legs.stream()
                        .filter(leg -> leg.sink.form() == Sink.Form.DOCUMENT)
                        .forEach(leg -> ifPossible(() -> leg.sink.abort(leg.begun.ticket())));
            }
        }
    }

    /** In the order of each sink's last item, so that the reports are committed last. */
    private static List<Leg> legs(Step phase, Map<Ownership, List<Shipment.Item>> items) {
        Map<Sink, Map<Ownership, List<Shipment.Item>>> bySink = new LinkedHashMap<>();
        items.forEach((own, ofImport) -> {
            Set<String> done = own.handovers().stream()
                    .filter(handover -> handover.phase() == phase && handover.state() == Handover.State.DONE)
                    .map(Handover::target)
                    .collect(Collectors.toSet());
            for (Shipment.Item item : ofImport) {
                Sink sink = item.address().sink();
                if (!done.contains(sink.name())) {
                    Map<Ownership, List<Shipment.Item>> shares =
                            Objects.requireNonNullElseGet(bySink.remove(sink), LinkedHashMap::new);
                    shares.computeIfAbsent(own, first -> new ArrayList<>()).add(item);
                    bySink.put(sink, shares);
                }
            }
        });
        List<Leg> legs = new ArrayList<>();
        bySink.forEach((sink, shares) -> legs.add(leg(phase, sink, shares)));
        if (phase == Step.SENT) {
            legs.sort(Comparator.comparing(leg -> !leg.sink.isTransactional()));
        }
        return legs;
    }

    private static Leg leg(Step phase, Sink sink, Map<Ownership, List<Shipment.Item>> shares) {
        String key = (phase == Step.SENT ? "datasets " : "results ") + sink.name();
        Map<Ownership, Shipment> shipments = new LinkedHashMap<>();
        shares.forEach((own, share) ->
                shipments.put(own, new Shipment(own.id(), key, own.row().epoch(), share)));
        String ticket = sink.ticket(shipments.values().iterator().next());
        return new Leg(sink, shipments, Handover.begun(phase, sink.name(), ticket));
    }

    private static Map<Ownership, List<Handover>> withTokens(
            List<Leg> legs, Map<Sink, Sink.Prepared> prepared, Handover.State state) {
        return byImport(
                legs,
                (leg, shipment) -> leg.begun
                        .prepared(requireNonNull(prepared.get(leg.sink)).token(shipment))
                        .as(state));
    }

    private static Map<Ownership, List<Handover>> byImport(
            List<Leg> legs, BiFunction<Leg, Shipment, Handover> handover) {
        Map<Ownership, List<Handover>> handovers = new LinkedHashMap<>();
        for (Leg leg : legs) {
            leg.shipments.forEach((own, shipment) ->
                    handovers.computeIfAbsent(own, first -> new ArrayList<>()).add(handover.apply(leg, shipment)));
        }
        return handovers;
    }

    private void record(Map<Ownership, List<Handover>> changed, Function<Ownership, Step> reached) {
        ledger.inOneCommit(changed.entrySet(), it -> it.getKey().record(reached.apply(it.getKey()), it.getValue()));
        changed.forEach((own, handovers) -> {
            StringBuilder action = new StringBuilder("recorded ").append(own.step());
            handovers.forEach(
                    it -> action.append(", ").append(it.target()).append(' ').append(it.state()));
            listener.advanced(own.id(), action.toString());
        });
    }

    private void tell(Leg leg, String action) {
        leg.shipments.keySet().forEach(own -> listener.advanced(own.id(), action + leg.sink.name()));
    }
}
