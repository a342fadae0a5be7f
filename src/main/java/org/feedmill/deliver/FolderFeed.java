package org.feedmill.deliver;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.feedmill.FeedmillException;
import org.feedmill.Report;
import org.feedmill.engine.Engine;
import org.feedmill.template.Plan;

/**
 * Imports the files of one inbox. Whoever polls the folder drives it from one thread, in rounds: {@link #startRound},
 * {@link #isReady} for each file, {@link #take} for those that are, then {@link #endRound}.
 */
public final class FolderFeed implements Closeable {
    private final Path folder;
    private final Inbox inbox;
    private final Delivery delivery;
    private final Settling settling;
    private final FeedListener listener;
    private final Retries retries = new Retries();
    private boolean busy;
    private boolean ownsInbox;

    @FunctionalInterface
    private interface Step {
        boolean run() throws IOException;
    }

    /** Takes the inbox for itself; both it and the targets must be absolute paths. */
    public FolderFeed(Plan plan, Path folder, Targets targets, Duration settle, FeedListener listener) {
        try {
            this.inbox = Inbox.open(folder);
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.SOURCE, "Cannot watch " + folder, e);
        }
        this.folder = folder;
        this.delivery = new Delivery(new Engine(plan), inbox, targets);
        this.settling = new Settling(settle);
        this.listener = listener;
    }

    public void startRound() {
        settling.startRound();
        retries.forgetVanished();
        busy = false;
        ownsInbox = attempt(folder, () -> {
            inbox.keep();
            return true;
        });
    }

    public boolean isReady(String fileName) {
        return ownsInbox
                && !Inbox.isLeftAlone(fileName)
                && attempt(folder, () -> isReady(inbox.find(fileName), fileName));
    }

    private boolean isReady(Path file, String fileName) {
        return retries.isDue(file)
                && attempt(file, () -> {
                    if (!settling.hasSettled(file)) {
                        return false;
                    }
                    inbox.rename(file, fileName);
                    return true;
                });
    }

    public void take(String fileName) {
        if (!busy) {
            attempt(folder, this::resumeWaitingForTargets);
        }
        busy = true;
        take(folder.resolve(fileName));
    }

    /** Imports that wait only for a target go ahead of new files, so that an old snapshot never follows a newer one. */
    private boolean resumeWaitingForTargets() throws IOException {
        for (Claim claim : inbox.unfinished()) {
            boolean cheapToTry =
                    !claim.conversionHasBegun() || Journal.read(claim).isPresent();
            if (cheapToTry && !attempt(claim.folder(), () -> resume(claim))) {
                return false;
            }
        }
        return true;
    }

    private void take(Path file) {
        attempt(file, () -> {
            // Other files may have taken long since this one was found ready.
            if (!settling.hasSettled(file)) {
                return false;
            }
            Claim claim = inbox.claim(file);
            retries.forget(file);
            return attempt(claim.folder(), () -> deliver(claim, claim.folder().resolve(file.getFileName())));
        });
    }

    /** Goes on with unfinished imports. They come last, so that one whose conversion keeps failing holds up no other. */
    public void endRound() {
        if (ownsInbox && attempt(folder, this::resumeDue)) {
            retries.forget(folder);
        }
        if (!busy && !settling.anyWaiting()) {
            retries.forgetVanished();
            listener.drained(!retries.isEmpty());
        }
    }

    private boolean resumeDue() throws IOException {
        if (inbox.unfinished().stream().anyMatch(claim -> retries.isDue(claim.folder()))) {
            resumeWaitingForTargets();
            for (Claim claim : inbox.unfinished()) {
                if (retries.isDue(claim.folder())) {
                    attempt(claim.folder(), () -> resume(claim));
                }
            }
        }
        return true;
    }

    /** Ends a round in which the inbox could not be listed. */
    public void failRound(Exception cause) {
        fail(folder, cause.toString());
        listener.drained(true);
    }

    private boolean resume(Claim claim) throws IOException {
        Optional<Journal> journal = Journal.read(claim);
        if (journal.isPresent()) {
            listener.resumed(journal.get().fileName(), delivery.complete(claim, journal.get()));
            return true;
        }
        Optional<Path> input = claim.input();
        if (input.isEmpty()) {
            delivery.abandon(claim);
            return true;
        }
        // An input may have changed during an earlier conversion.
        return (!claim.conversionHasBegun() || settling.hasSettled(input.get())) && deliver(claim, input.get());
    }

    private boolean deliver(Claim claim, Path input) throws IOException {
        busy = true;
        Optional<Delivery.Prepared> prepared = delivery.prepare(claim, input);
        if (prepared.isPresent()) {
            List<Path> results = delivery.complete(claim, prepared.get().journal());
            int next = 0;
            for (Report report : prepared.get().reports()) {
                int first = next;
                while (next < results.size()
                        && String.valueOf(results.get(next).getFileName()).contains(report.importId())) {
                    next++;
                }
                listener.imported(report, results.subList(first, next));
            }
        }
        return prepared.isPresent();
    }

    /** Runs a step for one path. Whatever goes wrong in it stops only that path, and only for a while. */
    private boolean attempt(Path path, Step step) {
        try {
            return step.run();
        } catch (IOException e) {
            if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
                fail(path, FeedmillException.reason(e));
            }
        } catch (FeedmillException e) {
            fail(path, String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            fail(path, FeedmillException.OUT_OF_MEMORY);
        } catch (RuntimeException e) {
            fail(path, e.toString());
        }
        return false;
    }

    private void fail(Path path, String cause) {
        if (retries.failed(path, cause)) {
            listener.failed(path + " waits and will be tried again: " + cause);
        }
    }

    @Override
    public void close() throws IOException {
        inbox.close();
    }
}
