package org.feedmill.bench.scale;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.file.PathUtils;
import org.feedmill.bench.Benchmark;
import org.feedmill.bench.Choice;
import org.feedmill.bench.Entrant;
import org.feedmill.bench.FeedmillLauncher;
import org.feedmill.bench.Layout;
import org.feedmill.bench.MarkdownReport;
import org.feedmill.bench.Race;
import org.feedmill.bench.Results;
import org.feedmill.bench.xlsx.XlsxWriter;

/** Races each workload against a tenth of itself. One at a time is on disk, since it may take tens of gigabytes. */
public final class ScaleBenchmark implements Benchmark {
    private static final int FACTOR = 10;
    private static final List<String> NOTES = List.of(
            "Every run had " + FeedmillLauncher.HEAP + ", and gave the expected counts of records and rejects.",
            "`files` goes through a feed, and the others through `convert`. A workbook stops at a full sheet.");

    /** The usual rows of the workloads, or what {@code --rows} makes them. */
    public record Sizes(int text, int workbook, int groups, int files) {}

    private record Pair(String name, int largeRows, Jobs.Job job) {}

    private final Layout layout;
    private final List<Pair> pairs;

    public ScaleBenchmark(Layout layout, Sizes usual) {
        this.layout = layout;
        Jobs jobs = new Jobs(layout);
        pairs = List.of(
                new Pair("calls", enlarged(usual.text(), Integer.MAX_VALUE), jobs::calls),
                new Pair("workbook", enlarged(usual.workbook(), XlsxWriter.MAX_DATA_ROWS), jobs::workbook),
                new Pair("payments", enlarged(usual.text(), Integer.MAX_VALUE), jobs::payments),
                new Pair("flows", enlarged(usual.text(), Integer.MAX_VALUE), jobs::flows),
                new Pair("groups", enlarged(usual.groups(), Integer.MAX_VALUE), jobs::groups),
                new Pair("files", enlarged(usual.files(), Integer.MAX_VALUE), jobs::files));
    }

    @Override
    public String name() {
        return "scale";
    }

    @Override
    public boolean runsByDefault() {
        return false;
    }

    @Override
    public List<String> contenderNames() {
        return pairs.stream().map(Pair::name).toList();
    }

    @Override
    public String run(Choice choice) throws IOException, InterruptedException {
        int runs = choice.runsOr(Choice.USUAL_RUNS);
        StringBuilder table = new StringBuilder("| workload | rows | input MB | seconds | min-max | time / a tenth |\n")
                .append("|---|--:|--:|--:|--:|--:|\n");
        for (Pair pair : choice.among(pairs, Pair::name)) {
            String lines = race(pair, runs);
            // A later failure must not cost what took so long to measure.
            System.err.print(lines);
            table.append(lines);
        }
        return MarkdownReport.section("Ten times the size", table.toString(), NOTES, runs);
    }

    private String race(Pair pair, int runs) throws IOException, InterruptedException {
        int smallRows = pair.largeRows() / FACTOR;
        Entrant small = pair.job().enter(pair.name() + "-1x", smallRows);
        Entrant large = pair.job().enter(pair.name() + "-10x", pair.largeRows());
        Results results = new Race(layout.data()).run(List.of(small, large), runs);
        double tenth = results.median(small.contender().name());
        String lines =
                line(pair, smallRows, small, results, tenth) + line(pair, pair.largeRows(), large, results, tenth);
        PathUtils.deleteDirectory(small.input().getParent());
        PathUtils.deleteDirectory(large.input().getParent());
        return lines;
    }

    private static String line(Pair pair, int rows, Entrant entrant, Results results, double tenth) throws IOException {
        String name = entrant.contender().name();
        return String.format(
                Locale.ROOT,
                "| %s | %,d | %,.1f | %s | %.2fx |\n",
                pair.name(),
                rows,
                PathUtils.sizeOf(entrant.input()) / 1e6,
                results.timeCells(name),
                results.median(name) / tenth);
    }

    private static int enlarged(int rows, int limit) {
        return (int) Math.min((long) FACTOR * rows, limit);
    }
}
