package org.feedmill.deliver;

import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Spaces out the tries at things that keep failing. */
final class Retries {
    private static final Duration FIRST_WAIT = Duration.ofSeconds(1);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(1);

    /** {@code isOwn} says that it stops nothing else. */
    private record Failure(String cause, boolean isOwn, Duration pause, long atNanos) {}

    private final Map<String, Failure> failures = new HashMap<>();

    boolean has(String key) {
        return failures.containsKey(key);
    }

    boolean isDue(String key) {
        Failure failure = failures.get(key);
        return failure == null || System.nanoTime() - failure.atNanos >= failure.pause.toNanos();
    }

    boolean hasOwnFault(String key) {
        Failure failure = failures.get(key);
        return failure != null && failure.isOwn;
    }

    /** Notes a failure, and says whether its cause is news. */
    boolean failed(String key, String cause, boolean isOwn) {
        Failure last = failures.get(key);
        Duration pause = last == null ? FIRST_WAIT : Collections.min(List.of(last.pause.multipliedBy(2), LONGEST_WAIT));
        failures.put(key, new Failure(cause, isOwn, pause, System.nanoTime()));
        // Libraries put times and counts into their messages.
        return last == null || !last.cause.replaceAll("\\d+", "").equals(cause.replaceAll("\\d+", ""));
    }

    void forget(String key) {
        failures.remove(key);
    }

    void keepOnly(Set<String> keys) {
        failures.keySet().retainAll(keys);
    }

    Stream<String> causes() {
        return failures.values().stream().map(Failure::cause);
    }
}
