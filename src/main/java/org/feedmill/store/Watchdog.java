package org.feedmill.store;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Cuts work off when that has long got no further. It watches one piece at a time. */
final class Watchdog {
    private final Duration patience;
    private final Runnable cut;
    private volatile long lastAdvance;
    private volatile boolean hasFired;
    private @Nullable Thread watcher;

    /** With a patience of zero, it never cuts. */
    Watchdog(Duration patience, Runnable cut) {
        this.patience = patience;
        this.cut = cut;
    }

    void begin() {
        hasFired = false;
        reset();
        if (patience.isPositive()) {
            watcher = Thread.startVirtualThread(this::watch);
        }
    }

    /** The work has got further. */
    void reset() {
        lastAdvance = System.nanoTime();
    }

    /** Whether the latest work has been cut off. */
    boolean hasFired() {
        return hasFired;
    }

    void end() {
        if (watcher != null) {
            watcher.interrupt();
        }
    }

    private void watch() {
        try {
            for (Duration left = patience;
                    left.isPositive();
                    left = patience.minusNanos(System.nanoTime() - lastAdvance)) {
                Thread.sleep(left);
            }
        } catch (InterruptedException _) {
            return;
        }
        hasFired = true;
        cut.run();
    }
}
