package org.feedmill.bench.calls;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.feedmill.bench.Contender;
import org.feedmill.bench.FeedmillConvert;
import org.feedmill.bench.FeedmillLauncher;
import org.feedmill.bench.Layout;
import org.feedmill.bench.Outcome;
import org.feedmill.bench.Workload;

/** A {@code convert} of so few calls that its time is all start-up. */
public record StartWorkload(Layout layout) implements Workload {
    public static final int ROWS = 20;

    /** A short time varies more, and costs little to repeat. */
    public static final int RUNS = 11;

    @Override
    public String name() {
        return "start";
    }

    @Override
    public String title() {
        return "Start-up: a convert of " + ROWS + " rows";
    }

    @Override
    public Path input() throws IOException {
        return new CallsWorkload(layout, ROWS).input();
    }

    @Override
    public List<Contender> contenders() {
        return List.of(new FeedmillConvert(
                new FeedmillLauncher(layout), layout.feed("calls").resolve("template.yaml")));
    }

    @Override
    public List<String> baselines() {
        return List.of();
    }

    @Override
    public Map<String, Outcome> expectedOutcomes() throws IOException {
        return forAll(CallsTable.of(ROWS).expected());
    }

    @Override
    public int usualRuns() {
        return RUNS;
    }
}
