package org.feedmill.console;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.feedmill.Report;
import org.feedmill.Status;

/** Counts what the feeds of this process have imported since it started. Any thread may use it. */
public final class Deliveries {
    private record Count(String feed, Enum<?> of) {}

    /** What becomes of a row. */
    enum Fate {
        ACCEPTED,
        REJECTED,
        SKIPPED
    }

    private final Map<Count, Long> counts = new ConcurrentHashMap<>();
    private final Map<String, Instant> latest = new ConcurrentHashMap<>();

    public void add(String feed, Report report) {
        Report.Rows rows = report.rows();
        Map.of(
                        report.status(),
                        1L,
                        Fate.ACCEPTED,
                        rows.accepted(),
                        Fate.REJECTED,
                        rows.rejected(),
                        Fate.SKIPPED,
                        rows.skipped())
                .forEach((of, count) -> counts.merge(new Count(feed, of), count, Long::sum));
        if (report.status() == Status.DELIVERED || report.status() == Status.PARTIAL) {
            latest.put(feed, Instant.now());
        }
    }

    /** The files of a {@link Status}, or the rows of a {@link Fate}. */
    long count(String feed, Enum<?> of) {
        return counts.getOrDefault(new Count(feed, of), 0L);
    }

    Optional<Instant> latest(String feed) {
        return Optional.ofNullable(latest.get(feed));
    }
}
