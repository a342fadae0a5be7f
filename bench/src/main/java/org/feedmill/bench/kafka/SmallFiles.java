package org.feedmill.bench.kafka;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.feedmill.bench.live.Folders;
import org.feedmill.bench.live.RowTally;
import org.feedmill.bench.live.Upload;

/** Drops small files into a feed, and times each until its report, which comes after its records. */
final class SmallFiles {
    static final int ROWS = 100;

    private final Path inbox;
    private final Path reports;
    private final RowTally tally = new RowTally();
    private final Map<String, Instant> droppedAtByStem = new HashMap<>();
    private final List<Duration> delays = new ArrayList<>();
    private int dropped;

    SmallFiles(Path inbox, Path reports) {
        this.inbox = inbox;
        this.reports = reports;
    }

    void dropOne() throws IOException {
        Upload upload = new Upload(dropped++, ROWS, new BitSet());
        String stem = "small-" + upload.number();
        tally.expect(upload.number(), upload.goodRows());
        Folders.drop(inbox.resolve(stem + ".csv"), upload.content());
        droppedAtByStem.put(stem, Instant.now());
    }

    /** Notes the reports that have come, and gives whether all have. */
    boolean collectReports() throws IOException {
        for (Path report : Folders.published(reports, ".report.json")) {
            String name = report.getFileName().toString();
            Instant droppedAt = droppedAtByStem.remove(name.substring(0, name.indexOf('.')));
            if (droppedAt != null) {
                delays.add(Duration.between(droppedAt, Instant.now()));
            }
        }
        return droppedAtByStem.isEmpty();
    }

    /** The delays since the last call, shortest first. */
    List<Duration> takeDelays() {
        List<Duration> sorted = delays.stream().sorted().toList();
        delays.clear();
        return sorted;
    }

    /** Expects the rows of every file that was dropped. */
    RowTally tally() {
        return tally;
    }
}
