package org.feedmill.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.feedmill.bench.calls.CallsTable;
import org.feedmill.bench.calls.CallsWorkload;
import org.feedmill.bench.calls.WorkbookWorkload;
import org.feedmill.bench.calls.peer.FastCsvPeer;
import org.feedmill.bench.calls.peer.FastExcelPeer;
import org.feedmill.bench.calls.peer.PoiSaxPeer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkbookTest {
    private static final int ROWS = 9000;

    private interface Peer {
        void run(String[] args) throws Exception;
    }

    private final Path folder;
    private final Layout layout;

    WorkbookTest(@TempDir Path folder) {
        this.folder = folder;
        this.layout = new Layout(folder);
    }

    @Test
    void thePeersMakeOfTheWorkbookWhatTheCsvPeerMakesOfTheCsv() throws Exception {
        Outcome expected = convert(FastCsvPeer::main, new CallsWorkload(layout, ROWS));
        Workload workbook = new WorkbookWorkload(layout, ROWS);

        assertThat(expected.rejected())
                .isPositive()
                .isEqualTo(ROWS - expected.accepted().records());
        assertThat(convert(FastExcelPeer::main, workbook)).isEqualTo(expected);
        assertThat(convert(PoiSaxPeer::main, workbook)).isEqualTo(expected);
    }

    @Test
    void theGeneratorExpectsWhatTheCsvPeerMakes() throws Exception {
        assertThat(CallsTable.of(ROWS).expected())
                .isEqualTo(convert(FastCsvPeer::main, new CallsWorkload(layout, ROWS)));
    }

    @Test
    void theSameRowsGiveTheSameBytes() throws IOException {
        Layout elsewhere = new Layout(folder.resolve("elsewhere"));

        assertThat(new WorkbookWorkload(layout, 100).input())
                .hasSameBinaryContentAs(new WorkbookWorkload(elsewhere, 100).input());
    }

    @Test
    void theRowsAndTheirHeaderFitOneSheet() {
        assertThat(new WorkbookWorkload(layout, 10_000_000).rows()).isEqualTo(1_048_575);
    }

    private Outcome convert(Peer peer, Workload workload) throws Exception {
        Path run = Files.createTempDirectory(folder, "run-");
        Path output = run.resolve("rows.ndjson");
        Path rejects = run.resolve("rejects.csv");
        peer.run(new String[] {workload.input().toString(), output.toString(), rejects.toString()});
        return new Outcome(ValueDigest.of(output), Files.readAllLines(rejects).size());
    }
}
