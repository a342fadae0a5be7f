package org.feedmill.deliver;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.feedmill.ledger.Import;
import org.feedmill.ledger.Instance;
import org.feedmill.ledger.Ownership;
import org.feedmill.ledger.Step;
import org.feedmill.ledger.TakenOverException;
import org.jspecify.annotations.Nullable;

/**
 * The order of a feed's imports. They go in order of arrival. One that waits for a target keeps its place, so
 * that an old snapshot never follows a newer one; one with a fault of its own goes behind the others.
 */
final class Backlog {
    /** A file that was being converted at so many crashes may be their cause. */
    private static final int SUSPECT_STRIKES = 2;

    private final Instance instance;
    private final Custody custody;
    private final Attempts attempts;
    private final Retries retries;
    private final Activity activity;
    private final Stop stop;

    /** The import that all others wait behind. */
    private @Nullable String blocker;

    Backlog(Instance instance, Custody custody, Attempts attempts, Activity activity, Stop stop) {
        this.instance = instance;
        this.custody = custody;
        this.attempts = attempts;
        this.retries = attempts.retries();
        this.activity = activity;
        this.stop = stop;
    }

    /** Goes on with the imports that stand ahead of new files. */
    void resumeAhead(List<Import> unfinished) throws IOException {
        blocker = null;
        for (Import row : unfinished) {
            if (!goesBehind(row)) {
                resume(row);
            }
        }
    }

    /** Goes on with the others. */
    void resumeBehind(List<Import> unfinished) throws IOException {
        for (Import row : unfinished) {
            if (goesBehind(row)) {
                resume(row);
            }
        }
    }

    private boolean goesBehind(Import row) {
        return row.strikes() >= SUSPECT_STRIKES || retries.hasOwnFault(row.id());
    }

    /** Tries an import that the ledger has, if it is this instance's to try and its turn has come. */
    Attempts.Result resume(Import row) throws IOException {
        if (row.isHeld()) {
            return new Attempts.Result(Progress.SET_ASIDE);
        }
        if (stop.isAsked() || !instance.mayTake(row)) {
            if (row.cause() == null) {
                activity.expectMore();
            }
            return new Attempts.Result(Progress.PENDING);
        }
        boolean isDue = retries.isDue(row.id());
        if (blocker != null || custody.lacks(row)) {
            // Its open transaction would hold up readers, and may be what the blocker waits for.
            if (isDue && row.step() != Step.CLAIMED && attempts.mayHoldUp(row)) {
                instance.take(row).ifPresent(attempts::unblock);
            }
            return new Attempts.Result(Progress.WAITING);
        }
        if (!isDue) {
            return heed(row.id(), new Attempts.Result(goesBehind(row) ? Progress.SET_ASIDE : Progress.WAITING));
        }
        return instance.take(row).map(this::deliver).orElse(new Attempts.Result(Progress.PENDING));
    }

    /** Tries new imports together. What that leaves is tried alone, which shows whose fault it was. */
    void start(List<Ownership> convoy) {
        if (blocker != null || convoy.size() <= 1) {
            convoy.forEach(this::start);
            return;
        }
        activity.begin();
        Set<String> finished = attempts.deliverTogether(convoy);
        for (Ownership own : convoy) {
            if (finished.contains(own.id())) {
                activity.finished();
            } else if (!stop.isAsked()) {
                instance.take(own.row()).ifPresentOrElse(this::start, activity::expectMore);
            }
        }
    }

    /** Tries a new import, unless it must wait. */
    Attempts.Result start(Ownership own) {
        if (blocker == null) {
            return deliver(own);
        }
        try {
            own.pause("It waits behind " + blocker + ".");
            return new Attempts.Result(Progress.WAITING);
        } catch (TakenOverException e) {
            return new Attempts.Result(Progress.PENDING);
        }
    }

    private Attempts.Result deliver(Ownership own) {
        if (!retries.has(own.id())) {
            activity.begin();
        }
        Attempts.Result result = attempts.deliver(own);
        if (result.progress() == Progress.FINISHED) {
            activity.finished();
        } else if (result.progress() == Progress.PENDING) {
            activity.expectMore();
        }
        return heed(own.id(), result);
    }

    private Attempts.Result heed(String importId, Attempts.Result result) {
        if (result.progress() == Progress.WAITING) {
            blocker = importId;
        }
        return result;
    }
}
