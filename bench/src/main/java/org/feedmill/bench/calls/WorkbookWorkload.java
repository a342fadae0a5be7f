package org.feedmill.bench.calls;

import java.io.IOException;
import java.nio.file.Path;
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
import org.feedmill.bench.xlsx.XlsxWriter;

/** The job of {@link CallsWorkload}, with the same template, when the calls come as xlsx. */
public record WorkbookWorkload(Layout layout, int rows) implements Workload {
    private static final String PEERS = "org.feedmill.bench.calls.peer.";

    public WorkbookWorkload {
        rows = Math.min(rows, XlsxWriter.MAX_DATA_ROWS);
    }

    @Override
    public String name() {
        return "workbook";
    }

    @Override
    public String title() {
        return String.format(Locale.ROOT, "xlsx to typed NDJSON, %,d rows", rows);
    }

    @Override
    public Path input() throws IOException {
        // The sum rises when either version does.
        int version = CallsGenerator.VERSION + XlsxWriter.VERSION;
        return GeneratedFile.ensureBinary(
                layout.inputs(name(), version, rows).resolve("calls.xlsx"),
                out -> XlsxWriter.write(CallsGenerator.HEADER, rows, new CallsGenerator()::next, out));
    }

    @Override
    public List<Contender> contenders() {
        FeedmillLauncher launcher = new FeedmillLauncher(layout);
        Path feed = layout.feed("calls");
        return List.of(
                new FeedmillConvert(launcher, feed.resolve("template.yaml")),
                new FeedmillFeed(launcher, feed),
                new JavaPeer(layout, "fastexcel", "fastexcel", PEERS + "FastExcelPeer"),
                new JavaPeer(layout, "poi-sax", "poi", PEERS + "PoiSaxPeer"));
    }
}
