package org.feedmill.deliver;

import java.time.Duration;
import org.feedmill.FeedmillException;

/** The request to stop. An import that is under way gets a little time to finish. */
public final class Stop {
    private static final Duration GRACE = Duration.ofSeconds(5);

    private volatile boolean isAsked;
    private volatile long askedAtNanos;

    public synchronized void ask() {
        if (!isAsked) {
            askedAtNanos = System.nanoTime();
            isAsked = true;
        }
    }

    public boolean isAsked() {
        return isAsked;
    }

    boolean isOverdue() {
        return isAsked && leftOf(GRACE).isNegative();
    }

    /** What remains of a time that began with the request. */
    Duration leftOf(Duration time) {
        return time.minusNanos(System.nanoTime() - askedAtNanos);
    }

    void check() {
        if (isOverdue()) {
            throw new FeedmillException(FeedmillException.Kind.CANCEL, "Feedmill is stopping.");
        }
    }
}
