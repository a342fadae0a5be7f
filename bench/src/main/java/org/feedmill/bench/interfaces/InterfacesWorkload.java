package org.feedmill.bench.interfaces;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.feedmill.bench.Contender;
import org.feedmill.bench.FeedmillConvert;
import org.feedmill.bench.FeedmillFeed;
import org.feedmill.bench.FeedmillLauncher;
import org.feedmill.bench.Layout;
import org.feedmill.bench.Outcome;
import org.feedmill.bench.Workload;
import org.feedmill.bench.calls.CallsTable;
import org.feedmill.bench.calls.CallsWorkload;

/** One file of calls through each way of using Feedmill. */
record InterfacesWorkload(Layout layout, int rows, int usualRuns) implements Workload {
    private static final String STAGES = "camel-stages";
    private static final String ROWS = "process-rows";

    @Override
    public String name() {
        return "interfaces";
    }

    @Override
    public String title() {
        return String.format(Locale.ROOT, "The same calls through each interface, %,d rows", rows);
    }

    @Override
    public Path input() throws IOException {
        return new CallsWorkload(layout, rows).input();
    }

    @Override
    public List<Contender> contenders() {
        FeedmillLauncher launcher = new FeedmillLauncher(layout);
        Path template = layout.feed("calls").resolve("template.yaml");
        Contender convert = new FeedmillConvert(launcher, template);
        Contender feed = new FeedmillFeed(launcher, layout.feed("calls"));
        Programs programs = new Programs(layout, launcher, template);
        return List.of(
                convert,
                feed,
                programs.contender("camel-import", "ImportRoute", feed::outcome),
                programs.contender(STAGES, "StagesRoute", RowChecksum::read),
                programs.contender("process-folder", "ProcessToFolder", convert::outcome),
                programs.contender(ROWS, "ProcessRows", RowChecksum::read));
    }

    @Override
    public Map<String, Outcome> expectedOutcomes() throws IOException {
        CallsTable calls = CallsTable.of(rows);
        Map<String, Outcome> expected = new HashMap<>(forAll(calls.expected()));
        Outcome inJava = RowChecksum.expectedOf(calls);
        expected.putAll(Map.of(STAGES, inJava, ROWS, inJava));
        return expected;
    }
}
