package org.feedmill.deliver;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells other threads whether a feed has anything left to do. Times are those of {@link System#nanoTime}. */
public final class Activity {
    private long roundBegan;
    private boolean expectsMore;
    private boolean hasFinishedAny;
    private long lastFinish = System.nanoTime();
    private @Nullable Long idleRoundBegan;
    private boolean isStuck;
    private List<String> faults = List.of();

    synchronized void beginRound() {
        roundBegan = System.nanoTime();
        expectsMore = false;
        hasFinishedAny = false;
    }

    /** An import gets its first try. */
    synchronized void begin() {
        idleRoundBegan = null;
    }

    synchronized void finished() {
        hasFinishedAny = true;
        lastFinish = System.nanoTime();
    }

    /** Something will be ready with no help. */
    synchronized void expectMore() {
        expectsMore = true;
    }

    /** Says whether the round has finished an import. */
    synchronized boolean endRound(boolean hasLeftAny, List<String> ofSource) {
        faults = ofSource;
        idleRoundBegan = expectsMore || hasFinishedAny ? null : roundBegan;
        isStuck = hasLeftAny || !ofSource.isEmpty();
        return hasFinishedAny;
    }

    /** Why the last round could not use the source, or some of its files. */
    public synchronized List<String> faults() {
        return faults;
    }

    /** When the feed last finished an import, or else started. */
    public synchronized long lastFinish() {
        return lastFinish;
    }

    /** Whether a round that began after this time has found nothing to do. */
    public synchronized boolean isDrainedSince(long time) {
        return idleRoundBegan != null && idleRoundBegan - time > 0;
    }

    /** Whether the last round left a file that is held or keeps failing, or could not use the source. */
    public synchronized boolean isStuck() {
        return isStuck;
    }
}
