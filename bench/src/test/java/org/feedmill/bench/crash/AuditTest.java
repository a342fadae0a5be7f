package org.feedmill.bench.crash;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.feedmill.bench.live.DeliveredRow;
import org.feedmill.bench.live.RowTally;
import org.feedmill.bench.live.Upload;
import org.feedmill.testing.servers.SftpServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each test spoils a faultless delivery of one file, whose last row of four is bad. */
class AuditTest {
    private static final Upload UPLOAD = new Upload(7, 4, BitSet.valueOf(new long[] {0b1000}));
    private static final String DIGEST = Sha256.of(UPLOAD.content());

    private final List<DeliveredRow> rows = new ArrayList<>(List.of(row(0), row(1), row(2)));
    private final List<byte[]> reports = new ArrayList<>(List.of(report(3)));
    private final Path folder;

    AuditTest(@TempDir Path folder) throws IOException {
        this.folder = folder;
        write("inbox/.done/1/a.csv", UPLOAD.content());
        write("errors/a.1.errors.ndjson", "{}\n".getBytes(UTF_8));
    }

    @Test
    void passesAFaultlessDelivery() throws IOException {
        assertThat(audit()).isEqualTo(new Audit("feed", 1, new RowTally.Counts(3, 0, 0, 0), List.of()));
    }

    @Test
    void seesALostAndADoubledRowThoughTheCountIsRight() throws IOException {
        rows.set(1, row(2));

        assertThat(audit().faults()).containsExactly("of 3 rows, 1 are lost, 1 doubled and 0 wrong");
    }

    @Test
    void seesAChangedValueAndABadRowThatWasDelivered() throws IOException {
        rows.set(0, new DeliveredRow(UPLOAD.number(), 0, BigDecimal.TEN));
        rows.add(row(3));

        assertThat(audit().rows()).isEqualTo(new RowTally.Counts(3, 1, 0, 2));
    }

    @Test
    void seesASecondReportAndItsWrongCounts() throws IOException {
        reports.add(report(0));

        assertThat(audit().faults())
                .containsExactly(
                        "the report of import \"1\" has the wrong counts",
                        "of 1 reports, 0 are missing, 1 doubled and 0 of no known file");
    }

    @Test
    void seesAnImportThatNeverFinished() throws IOException {
        reports.clear();
        Files.move(folder.resolve("inbox/.done"), folder.resolve("inbox/.work"));
        Files.move(folder.resolve("errors/a.1.errors.ndjson"), folder.resolve("errors/.a.1.errors.ndjson"));

        assertThat(audit().faults())
                .containsExactly(
                        "of 1 reports, 1 are missing, 0 doubled and 0 of no known file",
                        "1 bad rows gave 0 errors",
                        "of 1 archived inputs, 1 are missing, 0 doubled and 0 of no known file",
                        "1 inputs are left, such as " + folder.resolve("inbox/.work/1"),
                        folder.resolve("errors/.a.1.errors.ndjson") + " is still staged");
    }

    @Test
    void seesAnEscapedPassword() throws IOException {
        write("run.log", URLEncoder.encode(SftpServer.PASSWORD, UTF_8).getBytes(UTF_8));

        assertThat(Leaks.under(folder)).containsExactly(folder.resolve("run.log") + " shows a password");
    }

    private Audit audit() throws IOException {
        Path errors = folder.resolve("errors");
        Inbox inbox = new Inbox(folder.resolve("inbox"));
        Feed feed = new Feed("feed", Map.of(), inbox, rows::forEach, reports::forEach, errors, List.of(errors));
        return Audit.of(feed, Map.of(DIGEST, UPLOAD));
    }

    private void write(String name, byte[] content) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Files.write(file, content);
    }

    private static DeliveredRow row(int position) {
        return new DeliveredRow(UPLOAD.number(), position, Upload.amountAt(UPLOAD.number(), position));
    }

    private static byte[] report(int accepted) {
        return """
                {"importId": "1", "sha256": "%s", "rows": {"accepted": %d, "rejected": 1}}
                """.formatted(DIGEST, accepted).getBytes(UTF_8);
    }
}
