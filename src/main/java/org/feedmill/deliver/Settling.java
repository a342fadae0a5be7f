package org.feedmill.deliver;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.feedmill.store.Listed;

/**
 * Tells which files have not changed for a while. It goes by what it has seen, on this machine's clock, since copying
 * tools and file servers set a file's own times as they please.
 */
public final class Settling {
    private record Sighting(Listed state, long sinceNanos) {}

    private final Duration settle;
    private final Map<String, Sighting> sightings = new HashMap<>();

    public Settling(Duration settle) {
        this.settle = settle;
    }

    public boolean hasSettled(String key, Listed state) {
        Sighting sighting = sightings.get(key);
        if (sighting == null || !sighting.state.equals(state)) {
            sighting = new Sighting(state, System.nanoTime());
            sightings.put(key, sighting);
        }
        return System.nanoTime() - sighting.sinceNanos >= settle.toNanos();
    }

    /** Forgets all other files. */
    public void keepOnly(Set<String> keys) {
        sightings.keySet().retainAll(keys);
    }
}
