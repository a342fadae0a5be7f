package org.feedmill.bench.crash;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.feedmill.bench.live.Folders;
import org.feedmill.bench.live.Json;
import org.feedmill.bench.live.RowTally;
import org.feedmill.bench.live.Upload;
import tools.jackson.databind.JsonNode;

/** What a drained feed delivered, against what it was sent. */
record Audit(String feed, int files, RowTally.Counts rows, List<String> faults) {
    /** The keys of {@code sent} are the files' SHA-256. */
    static Audit of(Feed feed, Map<String, Upload> sent) throws IOException {
        RowTally tally = new RowTally();
        sent.values().forEach(upload -> tally.expect(upload.number(), upload.goodRows()));
        feed.rows().forEach(tally::saw);

        List<String> faults = new ArrayList<>(tally.counts().faults());
        faults.addAll(reportFaults(feed, sent));
        faults.addAll(errorFaults(feed, sent));
        faults.addAll(feed.source().faults(sent.keySet()));
        for (Path folder : feed.targetFolders()) {
            Folders.staged(folder).forEach(staged -> faults.add(staged + " is still staged"));
        }
        return new Audit(feed.name(), sent.size(), tally.counts(), faults);
    }

    private static List<String> reportFaults(Feed feed, Map<String, Upload> sent) throws IOException {
        List<String> reported = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        feed.reports().forEach(json -> {
            JsonNode report = Json.parse(json);
            String file = report.path("sha256").asString();
            reported.add(file);
            Upload upload = sent.get(file);
            if (upload != null && !isTrue(report, upload)) {
                faults.add("the report of import %s has the wrong counts".formatted(report.path("importId")));
            }
            if (Leaks.showsPassword(json)) {
                faults.add("the report of import %s shows a password".formatted(report.path("importId")));
            }
        });
        faults.addAll(OnceEach.faults("reports", sent.keySet(), reported));
        return faults;
    }

    private static boolean isTrue(JsonNode report, Upload upload) {
        return report.at("/rows/accepted").asInt() == upload.goodRows().cardinality()
                && report.at("/rows/rejected").asInt() == upload.badRows().cardinality();
    }

    private static List<String> errorFaults(Feed feed, Map<String, Upload> sent) throws IOException {
        long badRows = sent.values().stream()
                .mapToLong(upload -> upload.badRows().cardinality())
                .sum();
        long errors = 0;
        for (Path file : Folders.published(feed.errors(), ".errors.ndjson")) {
            errors += Files.readAllLines(file).size();
        }
        return errors == badRows ? List.of() : List.of("%d bad rows gave %d errors".formatted(badRows, errors));
    }
}
