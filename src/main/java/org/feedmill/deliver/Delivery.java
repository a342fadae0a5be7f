package org.feedmill.deliver;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.feedmill.Report;
import org.feedmill.Status;
import org.feedmill.ledger.Import;
import org.feedmill.ledger.Ledger;
import org.feedmill.ledger.Ownership;
import org.feedmill.ledger.Statuses;
import org.feedmill.ledger.Step;
import org.feedmill.sink.HoldException;
import org.feedmill.sink.Shipment;
import org.feedmill.store.Listed;

/**
 * The steps from a claimed input to its archive. The process may stop anywhere in them, and any instance goes on. The imports of a
 * convoy take each step together, but each has its own rows and folders, so it can go on alone.
 */
final class Delivery {

    private final Custody custody;
    private final Ledger ledger;
    private final FeedListener listener;
    private final Shipping shipping;
    private final Consigner consigner;

    Delivery(Recipe recipe, Custody custody, Consigner consigner, Ledger ledger, FeedListener listener) {
        this.custody = custody;
        this.consigner = consigner;
        this.ledger = ledger;
        this.listener = listener;
        this.shipping = new Shipping(recipe, ledger, listener);
    }

    /** Whether earlier tries have left anything at a target that may hold others up. */
    boolean mayHoldUp(Import row) {
        return ledger.handovers(row.id()).stream().anyMatch(shipping::mayHoldUp);
    }

    void unblock(Ownership own) throws IOException {
        shipping.unblock(own);
    }

    /** Takes imports to their end, and gives by id the reports that it has published. It leaves out an input that is being written. */
    Map<String, List<Report>> finish(List<Ownership> convoy) throws IOException {
        Map<String, List<Report>> finished = new HashMap<>();
        Map<Ownership, Listed> inputs = new LinkedHashMap<>();
        for (Ownership own : convoy) {
            resume(own).ifPresentOrElse(input -> inputs.put(own, input), () -> finished.put(own.id(), List.of()));
        }
        Map<Ownership, Consignment> consignments = consigner.consign(inputs);
        ship(Step.SENT, consignments, Consignment::datasets);
        custody.keepBeside(consignments.values());
        ship(Step.PUBLISHED, consignments, Consignment::results);
        release(consignments.keySet(), (own, archive) -> {
            Consignment sent = requireNonNull(consignments.get(own));
            sent.parts().forEach(part -> listener.imported(part.report(), sent.placesOf(part, archive)));
            finished.put(own.id(), sent.reports());
        });
        return finished;
    }

    /** Settles what earlier tries have left. Gives the input, unless that has ended the import. */
    private Optional<Listed> resume(Ownership own) throws IOException {
        shipping.recover(own);
        if (!own.step().isBefore(Step.PUBLISHED)) {
            release(
                    List.of(own),
                    (same, archive) -> listener.note(own.row().file() + ": finished an interrupted delivery"));
            return Optional.empty();
        }
        Optional<Listed> input = custody.findInput(own.row());
        if (input.isEmpty()) {
            giveUpIfTakenBack(own);
        } else if (!input.get().isFile()) {
            throw new HoldException(
                    custody.describe(own.row()) + " is a link or a device. Put the file itself there, and replay it.");
        }
        return input;
    }

    private void ship(
            Step phase, Map<Ownership, Consignment> consignments, Function<Consignment, List<Shipment.Item>> part)
            throws IOException {
        Map<Ownership, List<Shipment.Item>> items = new LinkedHashMap<>();
        consignments.forEach((own, consignment) -> {
            if (own.step().isBefore(phase)) {
                items.put(own, part.apply(consignment));
            }
        });
        shipping.ship(phase, items);
    }

    private void giveUpIfTakenBack(Ownership own) throws IOException {
        // With no folder either, the inbox may just not be mounted.
        if (Shipping.hasSentAny(own) || custody.findFolder(own.id()).isEmpty()) {
            throw new HoldException("Its input " + custody.describe(own.row())
                    + " is gone. Bring that back and replay it, or replay it with --give-up.");
        }
        own.giveUp("Its input was taken out of .work.");
        custody.discard(own.id());
        listener.note(own.row().file() + ": given up, as it was taken out of .work");
    }

    void abandon(Ownership own) {
        shipping.abandon(own);
    }

    /** Ends an import where it stands, and keeps its input as a refused one. */
    void giveUp(Ownership own, String cause) throws IOException {
        // In the other order, a crash would leave an emptied staging folder, which counts as delivered.
        own.giveUp(cause);
        shipping.abandon(own);
        custody.archive(List.of(own.id()), true);
    }

    /** Archives the inputs, ends their imports, and tells where each is kept. One that has grown does not stop the others. */
    private void release(Collection<Ownership> published, BiConsumer<Ownership, String> whenDone) throws IOException {
        List<Ownership> whole = new ArrayList<>();
        List<Ownership> grown = new ArrayList<>();
        for (Ownership own : published) {
            (hasGrown(own) ? grown : whole).add(own);
        }
        Map<Boolean, List<String>> byRefusal = whole.stream()
                .collect(Collectors.groupingBy(
                        Delivery::isRefused, Collectors.mapping(Ownership::id, Collectors.toList())));
        for (Map.Entry<Boolean, List<String>> ids : byRefusal.entrySet()) {
            custody.archive(ids.getValue(), ids.getKey());
        }
        whole.forEach(own -> listener.advanced(own.id(), "archived"));
        ledger.inOneCommit(whole, Ownership::finish);
        for (Ownership own : whole) {
            listener.advanced(own.id(), "recorded " + Step.DONE);
            whenDone.accept(
                    own,
                    custody.describeArchived(
                            own.id(), byRefusal.getOrDefault(true, List.of()).contains(own.id())));
        }
        if (!grown.isEmpty()) {
            throw new HoldException("Its sender went on writing to "
                    + custody.describe(grown.getFirst().row())
                    + " after it was read, so the targets may lack its end. Send them the rest, replay it with --delivered, and raise the"
                    + " feed's settle or use a doneFile.");
        }
    }

    private boolean hasGrown(Ownership own) throws IOException {
        return !custody.holdsCopies()
                && !own.inputVersion().isEmpty()
                && custody.findInput(own.row())
                        .filter(input -> !input.version().equals(own.inputVersion()))
                        .isPresent();
    }

    private static boolean isRefused(Ownership own) {
        return Statuses.verdictOf(own.verdicts()) == Status.REFUSED;
    }
}
