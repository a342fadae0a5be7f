package org.feedmill.testing.servers;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for a server to get somewhere. */
final class Waiting {
    private static final Duration PAUSE = Duration.ofMillis(10);

    private Waiting() {}

    static void until(String what, Duration patience, BooleanSupplier isThere) {
        Instant deadline = Instant.now().plus(patience);
        while (!isThere.getAsBoolean()) {
            if (Instant.now().isAfter(deadline)) {
                throw new IllegalStateException("Gave up waiting for " + what + ".");
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }
}
