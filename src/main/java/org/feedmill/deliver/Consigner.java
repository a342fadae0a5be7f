package org.feedmill.deliver;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.function.Uncheck;
import org.feedmill.ledger.Instance;
import org.feedmill.ledger.Ledger;
import org.feedmill.ledger.Ownership;
import org.feedmill.ledger.Step;
import org.feedmill.sink.HoldException;
import org.feedmill.sink.Sink;
import org.feedmill.store.Listed;
import org.feedmill.store.SideBySide;

/** Converts a feed's inputs, records their verdicts, and keeps the results in the spool for as long as a try may need them. */
final class Consigner {
    /** No more, since a small file that is packed may take a large one's share of the heap. */
    private static final int CONVERSIONS_AT_ONCE = 2;

    private final Recipe recipe;
    private final Custody custody;
    private final Ledger ledger;
    private final FeedListener listener;
    private final Stop stop;
    private final Settling settling;
    private final SpoolFolders spool;

    /** The last conversions by id, kept while a target is down. No spool outlives its process, so none needs a sync. */
    private final Map<String, Consignment> kept = new HashMap<>();

    /** An input that is ready to be converted: where it is on this machine, and the folder for its results. */
    private record Fetched(Ownership own, Listed input, Path file, Path folder) {}

    private record Conversion(Ownership own, Listed input, List<Spooled> parts) {}

    Consigner(Recipe recipe, Custody custody, Instance instance, Stop stop, FeedListener listener) {
        this.recipe = recipe;
        this.custody = custody;
        this.ledger = instance.ledger();
        this.listener = listener;
        this.stop = stop;
        this.settling = new Settling(recipe.settle());
        this.spool = new SpoolFolders(instance.newScratch());
    }

    /** Converts and checks the inputs, but for those that are being written. */
    Map<Ownership, Consignment> consign(Map<Ownership, Listed> inputs) throws IOException {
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
                && Shipping.hasSentAny(own)
                && !Consignment.agree(
                        earlier, Consignment.basisOf(parts), !own.step().isBefore(Step.SENT))) {
            throw new HoldException(
                    "Some targets have it, and its input, a reference file or its template has changed since, or Feedmill's release. Undo that and replay it,"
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
