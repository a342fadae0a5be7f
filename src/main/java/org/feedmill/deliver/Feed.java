package org.feedmill.deliver;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IORunnable;
import org.feedmill.FeedmillException;
import org.feedmill.ledger.Handover;
import org.feedmill.ledger.Import;
import org.feedmill.ledger.Instance;
import org.feedmill.ledger.LedgerException;
import org.feedmill.ledger.Ownership;
import org.feedmill.ledger.Statuses;
import org.feedmill.store.DownException;
import org.feedmill.store.Listed;

/**
 * The one delivery path, for feeds and for {@code feedmill:import}. Something calls {@link #round} again and again, and the
 * source hands over its files from within that; or other threads bring theirs to {@link #receive}.
 */
public final class Feed implements Closeable {
    private static final String ROUND = "round";
    private static final Duration LONGEST_STOP = Duration.ofSeconds(8);

    private final Recipe recipe;
    private final Source source;
    private final Custody custody;
    private final Instance instance;
    private final Secrets secrets;
    private final FeedListener listener;
    private final Stop stop = new Stop();
    private final Activity activity = new Activity();
    private final Lock turn = new ReentrantLock(true);
    private final Consigner consigner;
    private final Delivery delivery;
    private final Attempts attempts;
    private final Backlog backlog;
    private final Admission admission;
    private final Leftovers leftovers;
    private final Retries roundFaults = new Retries();
    private final Retries fileFaults = new Retries();
    private final Set<String> filesOfRound = new HashSet<>();

    /** The feed closes its source, its custody and its sinks. */
    public Feed(
            Recipe recipe, Source source, Custody custody, Instance instance, Secrets secrets, FeedListener listener) {
        this.recipe = recipe;
        this.source = source;
        this.custody = custody;
        this.instance = instance;
        this.secrets = secrets;
        this.listener = listener;
        this.consigner = new Consigner(recipe, custody, instance, stop, listener);
        this.delivery = new Delivery(recipe, custody, consigner, instance.ledger(), listener);
        this.attempts = new Attempts(delivery, consigner, secrets, listener);
        this.backlog = new Backlog(instance, custody, attempts, activity, stop);
        this.admission = new Admission(recipe, custody, instance, backlog, listener);
        this.leftovers = new Leftovers(recipe, custody, instance);
    }

    public Recipe recipe() {
        return recipe;
    }

    public Stop stop() {
        return stop;
    }

    public Activity activity() {
        return activity;
    }

    /** Does what there is to do: unfinished imports, and the source's new files. It goes round again while it finishes any. */
    public void round() {
        for (boolean again = true; again && !stop.isAsked(); ) {
            turn.lock();
            try {
                again = !stop.isAsked() && roundFaults.isDue(ROUND) && oneRound();
            } finally {
                turn.unlock();
            }
        }
    }

    private boolean oneRound() {
        activity.beginRound();
        try {
            recipe.live().refresh(listener);
            source.secure();
            List<Import> unfinished = unfinished();
            if (leftovers.sweep(idsOf(unfinished))) {
                activity.expectMore();
            }
            backlog.resumeAhead(unfinished());
            filesOfRound.clear();
            if (!stop.isAsked() && source.poll(this)) {
                activity.expectMore();
            }
            fileFaults.keepOnly(filesOfRound);
            backlog.resumeBehind(unfinished());
            roundFaults.forget(ROUND);
            return activity.endRound(
                    !unfinished().isEmpty(), fileFaults.causes().toList());
        } catch (IOException | RuntimeException | VirtualMachineError | LinkageError fault) {
            String cause = secrets.causeOf(fault);
            if (roundFaults.failed(ROUND, cause, false) && !stop.isAsked()) {
                listener.failed("The feed waits and will try again: " + cause);
            }
            activity.endRound(true, List.of(cause));
            return false;
        }
    }

    private List<Import> unfinished() {
        List<Import> rows = instance.ledger().unfinished(recipe.name());
        attempts.retries().keepOnly(idsOf(rows));
        consigner.keepOnly(idsOf(rows));
        return rows;
    }

    private static Set<String> idsOf(List<Import> rows) {
        return rows.stream().map(Import::id).collect(Collectors.toSet());
    }

    /** Does a source's work on one file. A fault in it stops only that file, and only for a while. */
    public void handle(String place, IORunnable work) throws DownException {
        filesOfRound.add(place);
        try {
            if (fileFaults.isDue(place) && !stop.isAsked()) {
                work.run();
                fileFaults.forget(place);
            }
        } catch (DownException e) {
            throw e;
        } catch (IOException e) {
            String cause = secrets.causeOf(e);
            if (fileFaults.failed(place, cause, true)) {
                listener.failed(place + " waits and will be tried again: " + cause);
            }
        }
    }

    /** Tells a source which files to claim together. */
    public Convoys convoys() {
        return new Convoys(custody, recipe.routing());
    }

    /** Imports the files that the source has moved into custody: by id, oldest first, and as they were when they had settled. */
    public void admit(Map<String, Listed> files) {
        for (List<Map.Entry<String, Listed>> convoy :
                convoys().of(List.copyOf(files.entrySet()), file -> List.of(file.getValue()))) {
            admission.admit(convoy);
        }
    }

    /** Imports an input of the source, or goes on with it if it is known. */
    public Progress offer(Offer offer) throws IOException {
        return admission.take(offer).progress();
    }

    /**
     * Imports an input from any thread. If this returns, the input is safe, and will be delivered.
     *
     * @param takesBack whether the caller would rather have a fault than leave the input waiting; it gets one only if no
     *     target has or will get any of it
     */
    public Receipt receive(Offer offer, boolean takesBack) {
        turn.lock();
        try {
            stop.check();
            backlog.resumeAhead(unfinished());
            boolean isNew = instance.ledger().find(offer.importId()).isEmpty();
            Attempts.Result result = admission.take(offer);
            Import row = instance.ledger().find(offer.importId()).orElseThrow();
            if (takesBack && isNew && result.progress() != Progress.FINISHED && erase(row)) {
                throw new FeedmillException(
                        FeedmillException.Kind.TARGET,
                        offer.name() + " was not imported, and nothing of it was sent: "
                                + Objects.toString(row.cause(), "Feedmill is stopping."));
            }
            return new Receipt(row.id(), Statuses.of(row, instance.ledger().verdicts(row.id())), result.reports());
        } catch (IOException | LedgerException fault) {
            throw new FeedmillException(
                    FeedmillException.Kind.SOURCE, "Cannot take " + offer.name() + " in: " + secrets.causeOf(fault));
        } finally {
            turn.unlock();
        }
    }

    private boolean erase(Import row) throws IOException {
        if (!instance.mayTake(row)
                || instance.ledger().handovers(row.id()).stream().anyMatch(Handover::mayHaveArrived)) {
            return false;
        }
        Optional<Ownership> own = instance.take(row);
        if (own.isPresent()) {
            delivery.abandon(own.get());
            own.get().erase();
            custody.discard(row.id());
        }
        return own.isPresent();
    }

    /** Does what a user asks of this feed's imports, from any thread, once the round that is under way has ended. */
    <T> T inTurn(IOFunction<Replays, T> work) throws IOException {
        turn.lock();
        try {
            return work.apply(new Replays(custody, instance, delivery, attempts));
        } finally {
            turn.unlock();
        }
    }

    /** What is wrong with its template's files, while it goes on with an earlier version. */
    public Optional<String> mistake() {
        return recipe.live().mistake();
    }

    /** Waits for the import that is under way. One that is stuck in a call is left, as after a crash. */
    @Override
    public void close() throws IOException {
        stop.ask();
        try {
            if (!turn.tryLock(stop.leftOf(LONGEST_STOP).toMillis(), TimeUnit.MILLISECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return;
        }
        try {
            consigner.clearSpool();
            IOUtils.close(Stream.concat(Stream.of(source, custody), recipe.routing().sinks().stream())
                    .toArray(Closeable[]::new));
        } finally {
            turn.unlock();
        }
    }
}
