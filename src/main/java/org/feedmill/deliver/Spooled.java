package org.feedmill.deliver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.feedmill.Report;
import org.feedmill.Status;
import org.feedmill.ledger.Verdict;
import org.feedmill.sink.Parcel;
import org.feedmill.write.ReportWriter;
import org.jspecify.annotations.Nullable;

/**
 * One file, or one entry of an archive, converted and ready to send.
 *
 * @param marked its first rejected rows with their faults marked, if it has errors
 * @param contentKey null if it is refused, or may be a duplicate
 * @param template the hashes of the template that read it, and of its reference files
 */
record Spooled(
        List<Parcel> datasets,
        Optional<Parcel> errors,
        Optional<Parcel> rejects,
        Optional<Path> marked,
        Parcel reportParcel,
        @Nullable String contentKey,
        String template) {

    Report report() {
        return reportParcel.report();
    }

    /** With nothing to send but a report that says so. */
    Spooled asDuplicateOf(String first) throws IOException {
        Report own = report();
        long rows = own.rows().read();
        Map<String, Long> none = new LinkedHashMap<>(own.datasets());
        none.replaceAll((dataset, count) -> 0L);
        Report duplicate = new Report(
                own.importId(),
                own.file(),
                own.origin(),
                own.sha256(),
                Status.DUPLICATE,
                new Report.Rows(0, 0, rows),
                none,
                Map.of(),
                "It has the same content as import " + first
                        + ", so it was not sent. To send it, replay it with --again.",
                List.of(new Report.Skipped("duplicate", rows, List.of())),
                own.ignored(),
                own.settled(),
                0,
                own.timings());
        ReportWriter.write(duplicate, Files.newOutputStream(reportParcel.document()));
        return new Spooled(
                List.of(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                new ReportParcel(duplicate, reportParcel.document()),
                null,
                template);
    }

    Verdict verdict() throws IOException {
        Report own = report();
        return new Verdict(own.importId(), own.file(), own.status(), own.rows(), own.cause(), ReportWriter.line(own));
    }
}
