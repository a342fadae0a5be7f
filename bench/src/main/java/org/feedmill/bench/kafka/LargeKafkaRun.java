package org.feedmill.bench.kafka;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.feedmill.bench.BenchException;
import org.feedmill.bench.FeedmillLauncher;
import org.feedmill.bench.Layout;
import org.feedmill.bench.calls.CallsWorkload;
import org.feedmill.bench.live.DeliveredRow;
import org.feedmill.bench.live.Folders;
import org.feedmill.bench.live.Instance;
import org.feedmill.bench.live.Json;
import org.feedmill.bench.live.Routes;
import org.feedmill.bench.live.RowTally;
import org.feedmill.bench.live.Upload;
import org.feedmill.testing.servers.KafkaBroker;

/** One Feedmill with two feeds to Kafka: a large file goes through one, and small files through the other. */
final class LargeKafkaRun {
    /** Each names a feed, its folder and its topic. */
    private static final String LARGE = "large";

    private static final String SMALL = "small";

    private static final Duration DROP_INTERVAL = Duration.ofMillis(500);
    private static final Duration PATIENCE_FOR_SMALL = Duration.ofMinutes(2);
    private static final Duration PATIENCE_FOR_LARGE = Duration.ofMinutes(30);
    private static final long POLL_MILLIS = 20;

    /** Times run from the drop of a file to its report. The delays are sorted. */
    record Result(
            Duration largeTime, RowTally.Counts largeRows, List<Duration> smallDelays, RowTally.Counts smallRows) {}

    private final Layout layout;
    private final Path folder;
    private final KafkaBroker kafka;
    private final CallsWorkload calls;
    private final SmallFiles smallFiles;

    LargeKafkaRun(Layout layout, Path folder, KafkaBroker kafka, int rows) {
        this.layout = layout;
        this.folder = folder;
        this.kafka = kafka;
        calls = new CallsWorkload(layout, rows);
        smallFiles = new SmallFiles(inbox(SMALL), reports(SMALL));
    }

    Result run() throws IOException, InterruptedException {
        Path input = calls.input();
        createFeed(LARGE, calls.name());
        createFeed(SMALL, Upload.WORKLOAD);
        FeedmillLauncher launcher = new FeedmillLauncher(layout);
        launcher.ensureBuilt(folder);
        Duration largeTime;
        try (Instance feedmill = new Instance("feedmill", launcher, folder, Map.of())) {
            // The first file waits for the JVM to start, which is no delay that the large file causes.
            smallFiles.dropOne();
            awaitSmallFiles(feedmill);
            smallFiles.takeDelays();

            largeTime = sendLargeAmongSmall(input, feedmill);
            awaitSmallFiles(feedmill);
            feedmill.stop();
        }
        return new Result(largeTime, countLargeRows(), smallFiles.takeDelays(), countSmallRows());
    }

    private void createFeed(String feed, String workload) throws IOException {
        Files.createDirectories(inbox(feed));
        kafka.createTopic(feed, 1, Map.of());
        Map<String, String> settings = Map.of(
                "from", "file:" + inbox(feed),
                "settle", "0s",
                "to", "kafka:" + feed + "?brokers=" + kafka.brokers(),
                "reports", "file:" + reports(feed));
        new Routes(folder).writeFeed(feed, layout.feed(workload), settings);
    }

    private Duration sendLargeAmongSmall(Path input, Instance feedmill) throws IOException, InterruptedException {
        Files.createLink(inbox(LARGE).resolve(input.getFileName()), input);
        Instant start = Instant.now();
        Instant nextDrop = start;
        do {
            if (!Instant.now().isBefore(nextDrop)) {
                smallFiles.dropOne();
                nextDrop = nextDrop.plus(DROP_INTERVAL);
            }
            pause(feedmill, start.plus(PATIENCE_FOR_LARGE), "the large file");
            smallFiles.collectReports();
        } while (Folders.published(reports(LARGE), ".report.json").isEmpty());
        return Duration.between(start, Instant.now());
    }

    private void awaitSmallFiles(Instance feedmill) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE_FOR_SMALL);
        while (!smallFiles.collectReports()) {
            pause(feedmill, deadline, "a small file");
        }
    }

    private static void pause(Instance feedmill, Instant deadline, String awaited) throws InterruptedException {
        feedmill.requireAlive();
        if (Instant.now().isAfter(deadline)) {
            throw new BenchException("no report came for %s; see %s".formatted(awaited, feedmill.log()));
        }
        Thread.sleep(POLL_MILLIS);
    }

    private RowTally.Counts countLargeRows() {
        RowTally tally = new RowTally();
        tally.expect(0, calls.goodRows());
        kafka.forEachCommitted(LARGE, message -> {
            long id = Json.parse(message.value()).required("id").longValue();
            tally.saw(0, CallsWorkload.rowOf(id));
        });
        return tally.counts();
    }

    private RowTally.Counts countSmallRows() {
        RowTally tally = smallFiles.tally();
        kafka.forEachCommitted(SMALL, message -> tally.saw(DeliveredRow.parse(message.value())));
        return tally.counts();
    }

    private Path inbox(String feed) {
        return folder.resolve(feed).resolve("inbox");
    }

    private Path reports(String feed) {
        return folder.resolve(feed).resolve("reports");
    }
}
