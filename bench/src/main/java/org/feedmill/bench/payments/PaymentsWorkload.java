package org.feedmill.bench.payments;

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

/** The payments in a fixed-width file become typed NDJSON, and its control totals are checked. */
public record PaymentsWorkload(Layout layout, int lines) implements Workload {
    private static final int TWIN_LINES = 10_000;
    private static final String PEERS = "org.feedmill.bench.payments.peer.";

    public PaymentsWorkload {
        lines = Math.max(lines, PaymentsGenerator.MIN_LINES);
    }

    @Override
    public String name() {
        return "payments";
    }

    @Override
    public String title() {
        return String.format(Locale.ROOT, "Fixed width with control totals to typed NDJSON, %,d lines", lines);
    }

    @Override
    public Path input() throws IOException {
        return GeneratedFile.ensure(file(lines, "payments.txt"), out -> PaymentsGenerator.write(lines, out));
    }

    @Override
    public List<Contender> contenders() {
        FeedmillConvert convert = convert();
        return List.of(
                convert,
                new FeedmillFeed(convert.launcher(), layout.feed(name())),
                new JavaPeer(layout, "univocity", "univocity", PEERS + "UnivocityPeer"),
                new JavaPeer(layout, "beanio", "beanio", PEERS + "BeanIoPeer"));
    }

    /** A Feedmill that ignored the totals would give the same output, only sooner. */
    @Override
    public List<String> prove(List<Contender> chosen) throws IOException, InterruptedException {
        if (chosen.stream().allMatch(JavaPeer.class::isInstance)) {
            return List.of();
        }
        Path twin = GeneratedFile.ensure(
                file(TWIN_LINES, "one-amount-changed.txt"),
                out -> PaymentsGenerator.writeWithOneAmountChanged(TWIN_LINES, out));
        convert().requireRefusal(twin, "total-mismatch", layout.data());
        return List.of(String.format(
                Locale.ROOT,
                "Totals: Feedmill refused a twin of %,d lines, with one amount a cent off, as `total-mismatch`.",
                TWIN_LINES));
    }

    private FeedmillConvert convert() {
        return new FeedmillConvert(
                new FeedmillLauncher(layout), layout.feed(name()).resolve("template.yaml"));
    }

    private Path file(int size, String fileName) {
        return layout.inputs(name(), PaymentsGenerator.VERSION, size).resolve(fileName);
    }
}
