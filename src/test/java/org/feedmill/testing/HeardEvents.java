package org.feedmill.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import org.apache.commons.io.function.IOConsumer;
import org.feedmill.Report;
import org.feedmill.deliver.FeedListener;

/** Remembers what feeds say, and lets a test act at any step of an import. */
public final class HeardEvents {
    public final List<Report> reports = new CopyOnWriteArrayList<>();
    public final List<String> failures = new CopyOnWriteArrayList<>();
    public final List<String> notes = new CopyOnWriteArrayList<>();

    /** Gets the feed and the action, on the feed's thread. */
    public volatile BiConsumer<String, String> atEachStep = (feed, action) -> {};

    public FeedListener of(String feed) {
        return new FeedListener() {
            @Override
            public void imported(Report report, List<String> results) {
                reports.add(report);
            }

            @Override
            public void note(String message) {
                notes.add("[" + feed + "] " + message);
            }

            @Override
            public void failed(String message) {
                failures.add("[" + feed + "] " + message);
            }

            @Override
            public void advanced(String importId, String action) {
                atEachStep.accept(feed, action);
            }
        };
    }

    /** Runs once for each feed, at its first action that starts so. */
    public void onceAt(String action, IOConsumer<String> withFeed) {
        Set<String> done = ConcurrentHashMap.newKeySet();
        atEachStep = (feed, actual) -> {
            if (actual.startsWith(action) && done.add(feed)) {
                withFeed.asConsumer().accept(feed);
            }
        };
    }

    public Report awaitImport(int count) {
        Site.eventually().until(() -> reports.size() >= count);
        return reports.get(count - 1);
    }

    public String awaitFailure(String words) {
        Site.eventually().untilAsserted(() -> assertThat(failures).anyMatch(failure -> failure.contains(words)));
        return failures.stream()
                .filter(failure -> failure.contains(words))
                .findFirst()
                .orElseThrow();
    }
}
