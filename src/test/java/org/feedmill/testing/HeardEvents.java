package org.feedmill.testing;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.feedmill.Report;
import org.feedmill.deliver.FeedListener;

/** Remembers what a feed says. */
public final class HeardEvents implements FeedListener {
    public final List<Report> reports = new CopyOnWriteArrayList<>();
    public final List<String> resumed = new CopyOnWriteArrayList<>();
    public final List<String> failures = new CopyOnWriteArrayList<>();
    public final AtomicInteger idleRounds = new AtomicInteger();

    @Override
    public void imported(Report report, List<Path> results) {
        reports.add(report);
    }

    @Override
    public void resumed(String fileName, List<Path> results) {
        resumed.add(fileName);
    }

    @Override
    public void failed(String message) {
        failures.add(message);
    }

    @Override
    public void drained(boolean anyFailing) {
        idleRounds.incrementAndGet();
    }
}
