package org.feedmill.deliver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.feedmill.ledger.Import;
import org.feedmill.ledger.Instance;
import org.feedmill.ledger.Ownership;
import org.feedmill.ledger.Step;
import org.feedmill.store.Listed;

/** Gives a feed's new inputs their rows in the ledger, and hands them to its backlog. */
final class Admission {
    private final Recipe recipe;
    private final Custody custody;
    private final Instance instance;
    private final Backlog backlog;
    private final FeedListener listener;

    Admission(Recipe recipe, Custody custody, Instance instance, Backlog backlog, FeedListener listener) {
        this.recipe = recipe;
        this.custody = custody;
        this.instance = instance;
        this.backlog = backlog;
        this.listener = listener;
    }

    /** For files that are in custody already, by their ids. */
    void admit(List<Map.Entry<String, Listed>> convoy) {
        convoy.forEach(file -> listener.advanced(file.getKey(), "taken"));
        List<Ownership> admitted = new ArrayList<>();
        instance.ledger()
                .inOneCommit(
                        convoy, file -> admit(file.getKey(), file.getValue()).ifPresent(admitted::add));
        admitted.forEach(own -> listener.advanced(own.id(), "recorded " + Step.CLAIMED));
        backlog.start(admitted);
    }

    private Optional<Ownership> admit(String importId, Listed file) {
        return instance.admit(importId, recipe.name(), file.name(), file.version(), null, recipe.allowsDuplicates());
    }

    /** Copies an input into custody, or goes on with its import if that is known. */
    Attempts.Result take(Offer offer) throws IOException {
        Optional<Import> known = instance.ledger().find(offer.importId());
        if (known.isPresent()) {
            Import row = known.get();
            if (row.step().isFinal()) {
                return new Attempts.Result(Progress.FINISHED);
            }
            if (!row.isHeld() && instance.mayTake(row) && custody.findInput(row).isEmpty()) {
                keep(offer);
            }
            return backlog.resume(row);
        }
        Optional<Ownership> own;
        try {
            keep(offer);
            listener.advanced(offer.importId(), "taken");
            own = instance.admit(offer.importId(), recipe.name(), offer.name(), "", null, offer.allowsDuplicate());
        } catch (IOException | RuntimeException e) {
            // Whoever offered it still has it.
            custody.discard(offer.importId());
            throw e;
        }
        return own.map(this::start).orElse(new Attempts.Result(Progress.PENDING));
    }

    private void keep(Offer offer) throws IOException {
        Path copy = instance.newScratch();
        try {
            offer.content().accept(copy);
            custody.keep(offer.importId(), offer.name(), copy, true);
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    private Attempts.Result start(Ownership own) {
        listener.advanced(own.id(), "recorded " + Step.CLAIMED);
        return backlog.start(own);
    }
}
