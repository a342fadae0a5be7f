package org.feedmill.deliver;

import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.feedmill.Status;
import org.feedmill.ledger.Import;
import org.feedmill.ledger.Instance;
import org.feedmill.ledger.LedgerSettings;
import org.feedmill.ledger.Statuses;
import org.feedmill.ledger.Step;
import org.feedmill.store.Listed;

/** Deals with the folders in {@code .work} that no unfinished import accounts for, which a crash can leave. */
final class Leftovers {
    private final Recipe recipe;
    private final Custody custody;
    private final Instance instance;

    /** With other instances about, a new folder may be in the middle of being claimed. */
    private final Settling abandoned;

    Leftovers(Recipe recipe, Custody custody, Instance instance) {
        this.recipe = recipe;
        this.custody = custody;
        this.instance = instance;
        LedgerSettings settings = instance.settings();
        this.abandoned = new Settling(settings.shared() == null ? Duration.ZERO : settings.lease());
    }

    /** Records the inputs that have no row, and archives those that are finished. Says whether any must wait. */
    boolean sweep(Set<String> unfinished) throws IOException {
        Set<String> waiting = new HashSet<>();
        for (String id : custody.waiting()) {
            Optional<Listed> folder = unfinished.contains(id) ? Optional.empty() : custody.findFolder(id);
            if (folder.isPresent() && !sweep(id, folder.get())) {
                waiting.add(id);
            }
        }
        abandoned.keepOnly(waiting);
        return !waiting.isEmpty();
    }

    private boolean sweep(String id, Listed folder) throws IOException {
        Optional<Import> row = instance.ledger().find(id);
        if (row.isPresent()) {
            if (row.get().step().isFinal()) {
                custody.archive(
                        List.of(id),
                        row.get().step() == Step.GIVEN_UP
                                || Statuses.verdictOf(instance.ledger().verdicts(id)) == Status.REFUSED);
            }
            return true;
        }
        if (!abandoned.hasSettled(id, folder)) {
            return false;
        }
        Optional<Listed> input = custody.findUnrecorded(id);
        if (input.isPresent()) {
            instance.admit(id, recipe.name(), input.get().name(), "", null, recipe.allowsDuplicates());
        } else {
            custody.undoClaim(id);
        }
        return true;
    }
}
