package org.feedmill.bench.target;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.feedmill.bench.Contender;
import org.feedmill.bench.FeedmillFeed;
import org.feedmill.bench.FeedmillLauncher;
import org.feedmill.bench.FeedmillOutput;
import org.feedmill.bench.Invocation;
import org.feedmill.bench.Outcome;
import org.feedmill.bench.live.Routes;

/** As {@link FeedmillFeed}, with the template in {@code workload} and a target other than a folder. */
public record FeedToTarget(String name, FeedmillLauncher launcher, Path workload, Target target) implements Contender {
    private static final Map<String, String> LOCAL_SETTINGS =
            Map.of("from", "file:inbox", "errors", "file:errors", "reports", "file:reports", "settle", "0s");

    @Override
    public Invocation prepare(Path input, Path folder) throws IOException, InterruptedException {
        Map<String, String> settings = new HashMap<>(LOCAL_SETTINGS);
        settings.putAll(target.open(folder));
        new Routes(folder).writeFeed(name, workload, settings);
        return FeedmillFeed.runOnce(launcher, input, folder);
    }

    @Override
    public Outcome outcome(Path folder) throws IOException {
        return new Outcome(target.drain(folder), FeedmillOutput.rejectedRows(folder.resolve("reports")));
    }
}
