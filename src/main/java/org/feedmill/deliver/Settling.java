package org.feedmill.deliver;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * Tells which files have not changed for a while. It goes by what it has seen, on this machine's clock, since copying
 * tools and file servers set a file's own times as they please.
 */
final class Settling {
    private record Sighting(FileState state, long sinceNanos) {}

    private final Duration settle;
    private Map<Path, Sighting> lastRound = new HashMap<>();
    private Map<Path, Sighting> thisRound = new HashMap<>();
    private boolean anyWaiting;

    Settling(Duration settle) {
        this.settle = settle;
    }

    /** Forgets the files that the last round did not ask about. */
    void startRound() {
        lastRound = thisRound;
        thisRound = new HashMap<>();
        anyWaiting = false;
    }

    boolean hasSettled(Path file) throws IOException {
        FileState state = FileState.of(file);
        Sighting sighting = thisRound.getOrDefault(file, lastRound.get(file));
        if (sighting == null || !sighting.state.equals(state)) {
            sighting = new Sighting(state, System.nanoTime());
        }
        thisRound.put(file, sighting);
        boolean settled = System.nanoTime() - sighting.sinceNanos >= settle.toNanos();
        anyWaiting |= !settled;
        return settled;
    }

    /** Whether this round met a file that has not settled. */
    boolean anyWaiting() {
        return anyWaiting;
    }
}
