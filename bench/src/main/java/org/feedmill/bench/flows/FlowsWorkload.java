package org.feedmill.bench.flows;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.feedmill.bench.Contender;
import org.feedmill.bench.FeedmillConvert;
import org.feedmill.bench.FeedmillLauncher;
import org.feedmill.bench.GeneratedFile;
import org.feedmill.bench.Layout;
import org.feedmill.bench.Outcome;
import org.feedmill.bench.ValueDigest;
import org.feedmill.bench.Workload;

/** Feedmill against itself: one bank statement, read by a plain template and by one with a flow and five rules. */
public record FlowsWorkload(Layout layout, int rows) implements Workload {
    private static final String PLAIN = "feedmill-plain";
    public static final String FLOWS = "feedmill-flows";

    @Override
    public String name() {
        return "flows";
    }

    @Override
    public String title() {
        return String.format(Locale.ROOT, "A flow and five expressions against a plain template, %,d rows", rows);
    }

    @Override
    public Path input() throws IOException {
        return GeneratedFile.ensure(
                layout.inputs(name(), StatementGenerator.VERSION, rows).resolve("statement.csv"),
                out -> new StatementGenerator().write(rows, out));
    }

    @Override
    public List<Contender> contenders() {
        FeedmillLauncher launcher = new FeedmillLauncher(layout);
        return List.of(
                new FeedmillConvert(PLAIN, launcher, layout.feed(name()).resolve("plain.yaml")),
                new FeedmillConvert(FLOWS, launcher, flowsTemplate()));
    }

    public Path flowsTemplate() {
        return layout.feed(name()).resolve("flows.yaml");
    }

    @Override
    public List<String> baselines() {
        return List.of(PLAIN);
    }

    @Override
    public Map<String, Outcome> expectedOutcomes() throws IOException {
        ValueDigest.Builder plain = new ValueDigest.Builder();
        ValueDigest.Builder flows = new ValueDigest.Builder();
        StatementGenerator generator = new StatementGenerator();
        for (int row = 0; row < rows; row++) {
            Booking booking = generator.next();
            plain.addRecord(ExpectedRecords.plain(booking));
            flows.addRecord(ExpectedRecords.withFlows(booking));
        }
        return Map.of(PLAIN, new Outcome(plain.build(), 0), FLOWS, new Outcome(flows.build(), 0));
    }
}
