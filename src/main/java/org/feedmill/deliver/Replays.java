package org.feedmill.deliver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.feedmill.engine.ImportIds;
import org.feedmill.ledger.Import;
import org.feedmill.ledger.Instance;
import org.feedmill.ledger.Ownership;

/** What a user may ask of a feed's imports. Each is done at once, ahead of the feed's other files. */
final class Replays {
    private final Custody custody;
    private final Instance instance;
    private final Delivery delivery;
    private final Attempts attempts;

    Replays(Custody custody, Instance instance, Delivery delivery, Attempts attempts) {
        this.custody = custody;
        this.instance = instance;
        this.delivery = delivery;
        this.attempts = attempts;
    }

    /** False if the input is a copy on another instance's disk. */
    boolean canResume(Import row) throws IOException {
        return !custody.lacks(row);
    }

    void resume(Ownership own) {
        attempts.deliver(own);
    }

    void giveUp(Ownership own, String cause) throws IOException {
        delivery.giveUp(own, cause);
    }

    /**
     * Imports a kept input again, and gives the new import's id; or nothing if the input is no longer kept here.
     *
     * @param verdictId the finished import's id, or that of one of its entries
     */
    Optional<String> repeat(Import finished, String verdictId, boolean allowsDuplicate) throws IOException {
        Path copy = instance.newScratch();
        try {
            Optional<Path> kept = custody.fetchKept(finished, copy);
            if (kept.isEmpty()) {
                return Optional.empty();
            }
            // The row comes first, or a running feed would adopt the copy as an ordinary file.
            Ownership own = instance.admit(
                            ImportIds.next(), finished.feed(), finished.file(), "", verdictId, allowsDuplicate)
                    .orElseThrow();
            try {
                custody.keep(own.id(), finished.file(), kept.get(), false);
            } catch (IOException e) {
                own.erase();
                throw e;
            }
            attempts.deliver(own);
            return Optional.of(own.id());
        } finally {
            Files.deleteIfExists(copy);
        }
    }
}
