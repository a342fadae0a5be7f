package org.feedmill.deliver;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Spaces out the tries at files that keep failing. */
final class Retries {
    private static final Duration FIRST_WAIT = Duration.ofSeconds(1);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(1);

    private record Failure(String cause, Duration pause, long atNanos) {}

    private final Map<Path, Failure> failures = new HashMap<>();

    boolean isDue(Path path) {
        Failure failure = failures.get(path);
        return failure == null || System.nanoTime() - failure.atNanos >= failure.pause.toNanos();
    }

    /** Notes a failure, and says whether its cause is news. */
    boolean failed(Path path, String cause) {
        Failure last = failures.get(path);
        Duration pause = last == null ? FIRST_WAIT : Collections.min(List.of(last.pause.multipliedBy(2), LONGEST_WAIT));
        failures.put(path, new Failure(cause, pause, System.nanoTime()));
        return last == null || !last.cause.equals(cause);
    }

    void forget(Path path) {
        failures.remove(path);
    }

    boolean isEmpty() {
        return failures.isEmpty();
    }

    /** Forgets the files that somebody has taken away. */
    void forgetVanished() {
        failures.keySet().removeIf(path -> !Files.exists(path, LinkOption.NOFOLLOW_LINKS));
    }
}
