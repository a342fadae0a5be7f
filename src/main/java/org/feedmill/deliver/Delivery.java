package org.feedmill.deliver;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;
import org.feedmill.Report;
import org.feedmill.Status;
import org.feedmill.ledger.Handover;
import org.feedmill.ledger.Import;
import org.feedmill.ledger.Instance;
import org.feedmill.ledger.Ledger;
import org.feedmill.ledger.Ownership;
import org.feedmill.ledger.Statuses;
import org.feedmill.ledger.Step;
import org.feedmill.store.Listed;
import org.feedmill.store.SideBySide;

/**
 * The steps from a claimed input to its archive. The process may stop anywhere in them, and any instance goes on. The imports of a
 * convoy take each step together, but each has its own rows and folders, so it can go on alone.
 */
final class Delivery {
    /** No more, since a small file that is packed may take a large one's share of the heap. */
    private static final int CONVERSIONS_AT_ONCE = 2;

    private final Recipe recipe;
    private final Custody custody;
    private final Ledger ledger;
    private final FeedListener listener;
    private final Shipping shipping;
    private final Stop stop;
    private final Settling settling;
    private final SpoolFolders spool;

    /** The last conversions by id, kept while a target is down. No spool outlives its process, so none needs a sync. */
    private final Map<String, Consignment> kept = new HashMap<>();

    /** An input that is ready to be converted: where it is on this machine, and the folder for its results. */
    private record Fetched(Ownership own, Listed input, Path file, Path folder) {}

    private record Conversion(Ownership own, Listed input, List<Spooled> parts) {}

    Delivery(Recipe recipe, Custody custody, Instance instance, Stop stop, FeedListener listener) {
        this.recipe = recipe;
        this.custody = custody;
        this.ledger = instance.ledger();
        this.listener = listener;
        this.shipping = new Shipping(recipe, ledger, listener);
        this.stop = stop;
        this.settling = new Settling(recipe.settle());
        this.spool = new SpoolFolders(instance.newScratch());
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
        Map<Ownership, Consignment> consignments = consign(inputs);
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
        if (hasSentAny(own) || custody.findFolder(own.id()).isEmpty()) {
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

    private static boolean hasSentAny(Ownership own) {
        return own.handovers().stream().anyMatch(Handover::mayHaveArrived);
    }

    /** Converts and checks the inputs, but for those that are being written. */
    private Map<Ownership, Consignment> consign(Map<Ownership, Listed> inputs) throws IOException {
        if (!inputs.entrySet().stream().allMatch(it -> isKept(it.getKey(), it.getValue()))) {
            clearSpool();
            Map<Ownership, Listed> settled = new LinkedHashMap<>(inputs);
            settled.entrySet().removeIf(it -> !hasSettled(it.getKey(), it.getValue()));
            if (!settled.isEmpty()) {
                recipe.live().refresh(listener);
                check(convert(settled));
            }
        }
        Map<Ownership, Consignment> consignments = new LinkedHashMap<>();
        inputs.keySet().forEach(own -> consignments.compute(own, (same, none) -> kept.get(own.id())));
        return consignments;
    }

    private boolean isKept(Ownership own, Listed input) {
        Consignment last = kept.get(own.id());
        return last != null
                && last.basis().equals(own.row().basis())
                && last.inputVersion().equals(input.version());
    }

    private boolean hasSettled(Ownership own, Listed input) {
        return custody.holdsCopies()
                || input.version().equals(own.inputVersion())
                || settling.hasSettled(own.id(), input);
    }

    private List<Conversion> convert(Map<Ownership, Listed> inputs) throws IOException {
        // A target that is down shows here, before the work of converting.
        for (Sink sink : recipe.routing().sinks()) {
            Shipping.open(sink);
        }
        // A crash in a convoy counts against none of its files, each of which then goes alone.
        if (inputs.size() == 1) {
            inputs.keySet().forEach(Ownership::beginConversion);
        }
        List<Fetched> fetched = new ArrayList<>();
        for (Map.Entry<Ownership, Listed> input : inputs.entrySet()) {
            Path folder = spool.next();
            Path file = custody.fetch(input.getKey().row(), folder.resolve("input"));
            fetched.add(new Fetched(input.getKey(), input.getValue(), file, folder));
        }
        List<Conversion> all = SideBySide.map(fetched, CONVERSIONS_AT_ONCE, it -> {
            Spooler spooler =
                    new Spooler(recipe, stop, listener.monitorOf(it.own.row().file()));
            return new Conversion(it.own, it.input, spooler.convert(it.own.row(), it.file, it.folder));
        });
        all.forEach(it -> listener.advanced(it.own.id(), "converted"));
        return all;
    }

    /** Records the verdicts of the inputs that have not changed meanwhile, and keeps their consignments. */
    private void check(List<Conversion> all) throws IOException {
        List<Conversion> unchanged = new ArrayList<>();
        for (Conversion converted : all) {
            if (custody.findInput(converted.own.row()).equals(Optional.of(converted.input))) {
                requireAgreement(converted.own, converted.parts);
                unchanged.add(converted);
            }
        }
        List<Consignment> checked = new ArrayList<>();
        ledger.inOneCommit(unchanged, it -> checked.add(check(it.own, it.input.version(), it.parts)));
        for (Consignment consignment : checked) {
            kept.put(consignment.importId(), consignment);
            listener.advanced(consignment.importId(), "recorded " + Step.CHECKED);
        }
    }

    private static void requireAgreement(Ownership own, List<Spooled> parts) throws HoldException {
        String earlier = own.row().basis();
        if (!earlier.isEmpty()
                && hasSentAny(own)
                && !Consignment.agree(
                        earlier, Consignment.basisOf(parts), !own.step().isBefore(Step.SENT))) {
            throw new HoldException(
                    "Some targets have it, and its input, a reference file or its template has changed since. Undo that and replay it,"
                            + " or replay it with --again to send the others what it gives now.");
        }
    }

    private Consignment check(Ownership own, String version, List<Spooled> parts) {
        String basis = Consignment.basisOf(parts);
        List<Spooled> judged = new ArrayList<>();
        own.check(version, basis, contents -> {
            for (Spooled part : parts) {
                String id = part.report().importId();
                String first = part.contentKey() == null ? id : contents.firstWith(part.contentKey(), id);
                judged.add(first.equals(id) ? part : Uncheck.apply(part::asDuplicateOf, first));
            }
            return judged.stream().map(part -> Uncheck.get(part::verdict)).toList();
        });
        return new Consignment(own.id(), version, basis, judged, recipe.routing());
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
                    + custody.describe(grown.get(0).row())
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

    /** Frees the disk. */
    void clearSpool() {
        kept.clear();
        spool.clear();
    }

    /** Forgets all other imports. */
    void keepOnly(Set<String> importIds) {
        settling.keepOnly(importIds);
        if (!importIds.containsAll(kept.keySet())) {
            clearSpool();
        }
    }
}
