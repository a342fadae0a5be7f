package org.feedmill.deliver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.feedmill.Report;
import org.feedmill.Status;
import org.feedmill.ledger.Handover;
import org.feedmill.ledger.Ownership;
import org.feedmill.ledger.Statuses;
import org.feedmill.ledger.Step;
import org.feedmill.store.Listed;
import org.jspecify.annotations.Nullable;

/** The steps from a claimed input to its archive. The process may stop anywhere in them, and any instance goes on. */
final class Delivery {
    private final Recipe recipe;
    private final Custody custody;
    private final FeedListener listener;
    private final Shipping shipping;
    private final Stop stop;
    private final Settling settling;
    private final Path spool;

    /** The last conversion, kept while a target is down. No spool outlives its process, so none needs a sync. */
    private @Nullable Consignment kept;

    Delivery(Recipe recipe, Custody custody, Path spool, Stop stop, FeedListener listener) {
        this.recipe = recipe;
        this.custody = custody;
        this.listener = listener;
        this.shipping = new Shipping(recipe, listener);
        this.stop = stop;
        this.settling = new Settling(recipe.settle());
        this.spool = spool;
    }

    void recover(Ownership own) throws IOException {
        shipping.recover(own);
    }

    /** Takes an import to its end, and gives the reports that it has published; or nothing, while its input is being written. */
    Optional<List<Report>> finish(Ownership own) throws IOException {
        shipping.recover(own);
        if (!own.step().isBefore(Step.PUBLISHED)) {
            release(own);
            listener.note(own.row().file() + ": finished an interrupted delivery");
            return Optional.of(List.of());
        }
        Optional<Listed> input = custody.findInput(own.row());
        if (input.isEmpty()) {
            giveUpIfTakenBack(own);
            return Optional.of(List.of());
        }
        Consignment consignment = consignment(own, input.get());
        if (consignment == null) {
            return Optional.empty();
        }
        if (own.step().isBefore(Step.SENT)) {
            shipping.ship(own, Step.SENT, consignment.datasets());
        }
        for (Map.Entry<String, Path> result : consignment.kept().entrySet()) {
            custody.keepBeside(own.id(), result.getKey(), result.getValue());
        }
        shipping.ship(own, Step.PUBLISHED, consignment.results());
        String archive = release(own);
        consignment.parts().forEach(part -> listener.imported(part.report(), consignment.placesOf(part, archive)));
        return Optional.of(consignment.reports());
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
        custody.archive(own.id(), true);
    }

    private static boolean hasSentAny(Ownership own) {
        return own.handovers().stream().anyMatch(Handover::mayHaveArrived);
    }

    private @Nullable Consignment consignment(Ownership own, Listed input) throws IOException {
        if (!input.isFile()) {
            throw new HoldException(
                    custody.describe(own.row()) + " is a link or a device. Put the file itself there, and replay it.");
        }
        if (kept != null
                && kept.importId().equals(own.id())
                && kept.basis().equals(own.row().basis())
                && kept.inputVersion().equals(input.version())) {
            return kept;
        }
        clearSpool();
        if (!custody.holdsCopies()
                && !input.version().equals(own.inputVersion())
                && !settling.hasSettled(own.id(), input)) {
            return null;
        }
        recipe.live().refresh(listener);
        // A target that is down shows here, before the work of converting.
        for (Sink sink : recipe.routing().sinks()) {
            Shipping.open(sink);
        }
        own.beginConversion();
        Files.createDirectories(spool);
        List<Spooled> parts = new Spooler(
                        recipe, stop, listener.monitorOf(own.row().file()))
                .convert(own.row(), custody.fetch(own.row(), spool.resolve("input")), spool);
        listener.advanced(own.id(), "converted");
        if (!custody.findInput(own.row()).equals(Optional.of(input))) {
            return null;
        }
        kept = check(own, input.version(), parts);
        listener.advanced(own.id(), "recorded " + Step.CHECKED);
        return kept;
    }

    private Consignment check(Ownership own, String version, List<Spooled> parts) throws IOException {
        String basis = Consignment.basisOf(parts);
        String earlier = own.row().basis();
        if (!earlier.isEmpty()
                && hasSentAny(own)
                && !Consignment.agree(earlier, basis, !own.step().isBefore(Step.SENT))) {
            throw new HoldException(
                    "Some targets have it, and its input, a reference file or its template has changed since. Undo that and replay it,"
                            + " or replay it with --again to send the others what it gives now.");
        }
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

    private String release(Ownership own) throws IOException {
        if (!custody.holdsCopies()
                && !own.inputVersion().isEmpty()
                && custody.findInput(own.row())
                        .filter(input -> !input.version().equals(own.inputVersion()))
                        .isPresent()) {
            throw new HoldException("Its sender went on writing to " + custody.describe(own.row())
                    + " after it was read, so the targets may lack its end. Send them the rest, replay it with --delivered, and raise the"
                    + " feed's settle or use a doneFile.");
        }
        String archive = custody.archive(own.id(), Statuses.verdictOf(own.verdicts()) == Status.REFUSED);
        listener.advanced(own.id(), "archived");
        own.finish();
        listener.advanced(own.id(), "recorded " + Step.DONE);
        return archive;
    }

    /** Frees the disk. */
    void clearSpool() {
        kept = null;
        FileUtils.deleteQuietly(spool.toFile());
    }

    /** Forgets all other imports. */
    void keepOnly(Set<String> importIds) {
        settling.keepOnly(importIds);
        if (kept != null && !importIds.contains(kept.importId())) {
            clearSpool();
        }
    }
}
