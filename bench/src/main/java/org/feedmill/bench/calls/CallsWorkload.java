package org.feedmill.bench.calls;

import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import org.feedmill.bench.Contender;
import org.feedmill.bench.FeedmillConvert;
import org.feedmill.bench.FeedmillFeed;
import org.feedmill.bench.FeedmillLauncher;
import org.feedmill.bench.GeneratedFile;
import org.feedmill.bench.JavaPeer;
import org.feedmill.bench.Layout;
import org.feedmill.bench.Workload;

/** A CSV file of phone calls becomes typed NDJSON, and its bad rows are set aside. */
public record CallsWorkload(Layout layout, int rows) implements Workload {
    @Override
    public String name() {
        return "calls";
    }

    @Override
    public String title() {
        return String.format(Locale.ROOT, "CSV to typed NDJSON, %,d rows", rows);
    }

    @Override
    public Path input() throws IOException {
        return GeneratedFile.ensure(
                layout.inputs(name(), CallsGenerator.VERSION, rows).resolve("calls.csv"),
                out -> CsvDialect.PLAIN.write(CallsTable.of(rows), out));
    }

    /** The rows of the input that have no bad value, counted from 0. */
    public BitSet goodRows() {
        CallsGenerator calls = new CallsGenerator();
        BitSet good = new BitSet(rows);
        for (int row = 0; row < rows; row++) {
            good.set(row, !CallsGenerator.isSpoiled(calls.next()));
        }
        return good;
    }

    /** The row of the input that has this id. */
    public static int rowOf(long id) {
        return Math.toIntExact(id - CallsGenerator.FIRST_ID);
    }

    @Override
    public List<Contender> contenders() {
        FeedmillLauncher launcher = new FeedmillLauncher(layout);
        Path feed = layout.feed(name());
        return List.of(
                new FeedmillConvert(launcher, feed.resolve("template.yaml")),
                new FeedmillFeed(launcher, feed),
                peer("fastcsv", "fastcsv", "FastCsvPeer"),
                peer("fastcsv-tuned", "fastcsv", "TunedFastCsvPeer"),
                peer("duckdb", "duckdb", "DuckDbPeer"),
                peer("camel-split", "camel", "CamelSplitPeer"));
    }

    private Contender peer(String name, String library, String mainClass) {
        return new JavaPeer(layout, name, library, "org.feedmill.bench.calls.peer." + mainClass);
    }
}
