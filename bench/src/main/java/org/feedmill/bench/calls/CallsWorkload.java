package org.feedmill.bench.calls;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import org.feedmill.bench.Contender;
import org.feedmill.bench.FeedmillConvert;
import org.feedmill.bench.FeedmillFeed;
import org.feedmill.bench.FeedmillLauncher;
import org.feedmill.bench.JavaPeer;
import org.feedmill.bench.Layout;
import org.feedmill.bench.Workload;

/** A CSV file of phone calls becomes typed NDJSON, and its bad rows are set aside. */
public record CallsWorkload(Layout layout, int rows) implements Workload {
    @Override
    public String title() {
        return String.format(Locale.ROOT, "CSV to typed NDJSON, %,d rows", rows);
    }

    @Override
    public Path input() throws IOException {
        Path folder = layout.data().resolve("calls-v" + CallsGenerator.VERSION + "-" + rows);
        Path file = folder.resolve("calls.csv");
        if (!Files.exists(file)) {
            System.err.println("generating " + file);
            // An interrupted run must not leave a short file for the next to trust.
            Path unfinished = Files.createDirectories(folder).resolve("calls.csv.part");
            try (Writer out = Files.newBufferedWriter(unfinished)) {
                new CallsGenerator().write(rows, out);
            }
            Files.move(unfinished, file, StandardCopyOption.ATOMIC_MOVE);
        }
        return file;
    }

    @Override
    public List<Contender> contenders() {
        FeedmillLauncher launcher = new FeedmillLauncher(layout);
        Path feed = layout.feed("calls");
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
