package org.feedmill.deliver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.feedmill.Report;
import org.feedmill.Status;
import org.feedmill.testing.Command;
import org.feedmill.testing.Folders;
import org.feedmill.testing.HeardEvents;
import org.feedmill.testing.Site;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderFeedTest {
    private static final String TARGETS = "to: file:~/out\nerrors: file:~/errors\nreports: file:~/reports\n";

    @TempDir
    Path folder;

    private Site site;
    private HeardEvents heard;

    @BeforeEach
    void setUp() throws IOException {
        site = new Site(folder).feed(TARGETS, Site.NUMBERS);
        heard = site.heard;
    }

    @AfterEach
    void tearDown() {
        site.close();
    }

    private Path inputInWork() throws IOException {
        return site.path("in/.work/" + site.names("in/.work").get(0) + "/a.csv");
    }

    @Test
    void aGtfsFileDroppedIntoARunningFeedComesOutTyped() throws Exception {
        String stopTimes = Files.readString(Folders.corpus("feeds/gtfs/stop_times.txt"));
        site.feed(TARGETS, Files.readString(Path.of("routes/stop-times/template.yaml")))
                .start();

        site.drop("stop_times.txt", stopTimes);

        assertThat(heard.awaitImport(1).status()).isEqualTo(Status.DELIVERED);
        assertThat(site.contents("out").get(0).replace('"', '\'').lines())
                .hasSize(28)
                .contains(
                        "{'trip_id':'CITY1','arrival_time':'PT6H5M','departure_time':'PT6H7M','stop_id':'NANAA','stop_sequence':2,"
                                + "'stop_headsign':null,'pickup_type':0,'drop_off_type':0,'shape_dist_traveled':null}");
    }

    @Test
    void aFileComesOutAsADatasetErrorsAndAReportAndIsArchived() throws Exception {
        site.start();

        site.drop("a ${b}.csv", "n\n1\nx\n");

        String id = heard.awaitImport(1).importId();
        String stem = "a ${b}." + id;
        assertThat(site.path("out/" + stem + ".rows.ndjson")).hasContent("{\"n\":1}");
        assertThat(site.names("errors")).containsExactly(stem + ".errors.ndjson", stem + ".rejects.csv");
        assertThat(site.names("reports")).containsExactly(stem + ".report.json");
        assertThat(site.contents("in/.done/" + id))
                .endsWith("n\nx\n", "n\n1\nx\n")
                .hasSize(3);
        assertThat(site.names("in/.work")).isEmpty();
    }

    @Test
    void aRefusedFileSendsNoDataAndANewFileOfItsNameIsANewImport() throws Exception {
        site.start();

        site.drop("a.csv", "");
        Report refused = heard.awaitImport(1);
        site.drop("a.csv", "n\n1");
        heard.awaitImport(2);
        site.drop("a.csv", "n\n2");
        heard.awaitImport(3);

        assertThat(site.path("in/.refused/" + refused.importId() + "/a.csv")).isEmptyFile();
        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n", "{\"n\":2}\n");
        assertThat(site.names("in/.done")).hasSize(2);
    }

    @Test
    void leavesTemporaryFilesAloneAndNeverFollowsALink() throws Exception {
        List<String> temporary = List.of(".hidden.csv", "a.tmp", "a.csv.PART", "a.filepart", "~$a.csv");
        for (String name : temporary) {
            site.drop(name, "n\n1");
        }
        Files.createSymbolicLink(site.path("in/link.csv"), site.write("private", "n\n2"));
        site.drop("real.csv", "n\n3");

        Command command = site.runOnce();

        assertThat(site.contents("out")).containsExactly("{\"n\":3}\n");
        assertThat(site.names("in")).containsAll(temporary);
        assertThat(command.err().lines()).singleElement().asString().contains("link.csv", "it is a link");
    }

    @Test
    void theLongestFileNameFits() throws Exception {
        site.start();

        site.drop("x".repeat(251) + ".csv", "n\n1");

        assertThat(heard.awaitImport(1).status()).isEqualTo(Status.DELIVERED);
    }

    @Test
    void anInboxThatIsRemovedIsTakenAgain() throws Exception {
        site.start();

        Files.move(site.path("in"), site.path("old"));
        await().until(() -> Files.exists(site.path("in/.lock")));
        site.drop("a.csv", "n\n1");

        assertThat(heard.awaitImport(1).status()).isEqualTo(Status.DELIVERED);
    }

    @Test
    void anInboxHasOneOwnerUnlessTheLedgerIsShared() {
        site.start();

        assertThat(site.runOnce().err()).contains("another feed is watching it");
    }

    @Test
    void filesGoInOrderOfArrivalAfterATargetWasDown() throws Exception {
        site.write("reports", "in the way");
        for (int n = 1; n <= 5; n++) {
            site.drop((9 - n) + ".csv", "n\n" + n);
            Files.setLastModifiedTime(site.path("in/" + (9 - n) + ".csv"), FileTime.fromMillis(1000L * n));
        }
        site.start();
        heard.awaitFailure("a file is in the way");
        Site.eventually().until(() -> site.names("in/.work").size() == 5);
        assertThat(site.names("out")).isEmpty();

        Files.delete(site.path("reports"));
        site.drop("0.csv", "n\n6");

        heard.awaitImport(6);
        assertThat(heard.reports)
                .extracting(Report::file)
                .containsExactly("8.csv", "7.csv", "6.csv", "5.csv", "4.csv", "0.csv");
    }

    @Test
    void aSenderThatGoesOnWritingDuringTheConversionHasItsWholeFileImported() throws Exception {
        heard.onceAt("converted", feed -> Files.writeString(inputInWork(), "2\n", StandardOpenOption.APPEND));
        site.start();

        site.drop("a.csv", "n\n1");

        heard.awaitImport(1);
        assertThat(site.contents("out")).containsExactly("{\"n\":12}\n");
    }

    @Test
    void aSenderThatGoesOnWritingAfterTheDeliveryDoesNotGoUnnoticed() throws Exception {
        heard.onceAt("committed", feed -> Files.writeString(inputInWork(), "2\n", StandardOpenOption.APPEND));
        site.start();

        site.drop("a.csv", "n\n1\n");

        assertThat(heard.awaitFailure("is held")).contains("went on writing");
        assertThat(site.command("replay", "--delivered", site.idOf("held")).exit())
                .isZero();
        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n");
        assertThat(site.names("in/.work")).isEmpty();
    }

    @Test
    void anEmptyFolderInPlaceOfTheTargetDoesNotCountAsDelivered() throws Exception {
        heard.onceAt("recorded PREPARED", feed -> Files.move(site.path("out"), site.path("away")));
        site.start();

        site.drop("a.csv", "n\n1");

        assertThat(heard.awaitFailure("is held")).contains("It is not known whether", "is gone");
        Files.move(site.path("away"), site.path("out"), StandardCopyOption.REPLACE_EXISTING);
        assertThat(site.command("replay", site.idOf("held")).exit()).isZero();
        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n");
    }

    @Test
    void aWaitingFileThatIsTakenOutOfWorkIsGivenUp() throws Exception {
        site.write("out", "in the way");
        site.drop("a.csv", "n\n1");
        assertThat(site.runOnce().exit()).isEqualTo(1);

        Files.delete(inputInWork());

        assertThat(site.runOnce().exit()).isZero();
        assertThat(site.command("status").out()).contains("given-up");
        assertThat(site.names("in/.work")).isEmpty();
    }

    @Test
    void aFolderInWorkThatTheLedgerLacksIsAdopted() throws Exception {
        site.write("in/.work/20240131T120000123-k3j9m0a7fq2m/a.csv", "n\n1");
        Files.createDirectory(site.path("in/.work/20240131T120000124-k3j9m0a7fq2m"));

        assertThat(site.runOnce().exit()).isZero();

        assertThat(site.names("out")).containsExactly("a.20240131T120000123-k3j9m0a7fq2m.rows.ndjson");
        assertThat(site.names("in/.work")).isEmpty();
    }
}
