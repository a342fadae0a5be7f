package org.feedmill.bench.calls;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.feedmill.bench.BenchException;
import org.feedmill.bench.Contender;
import org.feedmill.bench.CustomContender;
import org.feedmill.bench.FeedmillFeed;
import org.feedmill.bench.FeedmillLauncher;
import org.feedmill.bench.FeedmillOutput;
import org.feedmill.bench.GeneratedFile;
import org.feedmill.bench.Invocation;
import org.feedmill.bench.JavaPeer;
import org.feedmill.bench.Layout;
import org.feedmill.bench.Outcome;
import org.feedmill.bench.ValueDigest;
import org.feedmill.bench.Workload;
import org.feedmill.bench.live.Folders;

/** A folder of small CSV files becomes a folder of typed NDJSON, and each input is moved away. */
public record FilesWorkload(Layout layout, int rows) implements Workload {
    public static final int ROWS_PER_FILE = 20;

    @Override
    public String name() {
        return "files";
    }

    @Override
    public String title() {
        return String.format(Locale.ROOT, "A folder of %,d files of %d rows", files(), ROWS_PER_FILE);
    }

    @Override
    public Path input() throws IOException {
        return GeneratedFile.ensureFolder(
                layout.inputs(name(), CallsGenerator.VERSION, rows).resolve("calls"), this::write);
    }

    @Override
    public List<Contender> contenders() {
        JavaPeer camel =
                new JavaPeer(layout, "camel-files", "camel", "org.feedmill.bench.calls.peer.CamelFilesPeer", "out");
        return List.of(feed(), new Contender() {
            @Override
            public String name() {
                return camel.name();
            }

            @Override
            public Invocation prepare(Path input, Path folder) throws IOException {
                return camel.prepare(Folders.linkInto(folder.resolve("inbox"), input), folder);
            }

            @Override
            public Outcome outcome(Path folder) throws IOException {
                return new Outcome(delivered(folder), JavaPeer.rejectedRows(folder));
            }
        });
    }

    public Contender feed() {
        Contender feed = new FeedmillFeed(new FeedmillLauncher(layout), layout.feed("calls"));
        return new CustomContender(
                feed.name(),
                feed,
                folder -> new Outcome(delivered(folder), FeedmillOutput.rejectedRows(folder.resolve("reports"))));
    }

    @Override
    public Map<String, Outcome> expectedOutcomes() throws IOException {
        return forAll(CallsTable.of(rows).expected());
    }

    private int files() {
        return (rows - 1) / ROWS_PER_FILE + 1;
    }

    private void write(Path folder) throws IOException {
        CallsGenerator calls = new CallsGenerator();
        for (int file = 0; file < files(); file++) {
            int length = Math.min(ROWS_PER_FILE, rows - file * ROWS_PER_FILE);
            try (Writer out =
                    Files.newBufferedWriter(folder.resolve(String.format(Locale.ROOT, "calls-%09d.csv", file)))) {
                CsvDialect.PLAIN.write(new CallsTable(CallsGenerator.HEADER, length, () -> calls::next), out);
            }
        }
    }

    /** Each result's name starts with its input's, so sorting the names puts the calls in order. */
    private ValueDigest delivered(Path folder) throws IOException {
        List<Path> results = Folders.published(folder.resolve("out"), ".ndjson");
        long moved = Folders.filesUnder(folder.resolve("inbox/.done")).stream()
                .filter(file -> file.getFileName().toString().matches("calls-\\d+\\.csv"))
                .count();
        if (results.size() != files() || moved != files()) {
            throw new BenchException("%d files gave %d results, and %d were moved; see %s"
                    .formatted(files(), results.size(), moved, folder));
        }
        ValueDigest.Builder digest = new ValueDigest.Builder();
        for (Path result : results.stream().sorted().toList()) {
            digest.addNdjson(result);
        }
        return digest.build();
    }
}
