package org.feedmill.camel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.apache.camel.test.junit5.CamelTestSupport;
import org.feedmill.Report;
import org.feedmill.Status;
import org.feedmill.testing.Folders;
import org.feedmill.testing.HeardEvents;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FeedRouteTest extends CamelTestSupport {
    private static final String NUMBERS = "parser: {columns: [{name: n, type: integer}]}";

    @TempDir
    Path folder;

    private final HeardEvents heard = new HeardEvents();

    private void startFeed(String template, String settle) throws Exception {
        Path feed = Files.createDirectories(folder.resolve("feed"));
        Files.writeString(feed.resolve("template.yaml"), template);
        Files.writeString(feed.resolve("feed.yaml"), """
                from: file:{{feed.test.folder}}/in?delay=20
                to: file:{{feed.test.folder}}/out
                errors: file:{{feed.test.folder}}/errors
                reports: file:{{feed.test.folder}}/reports
                settle:\s""" + settle);
        context.getPropertiesComponent().addInitialProperty("feed.test.folder", folder.toString());
        context.addRoutes(new FeedRoute(Feed.loadAll(feed, context).get(0), heard));
    }

    private void drop(String name, String text) throws IOException {
        Files.move(
                Files.writeString(folder.resolve("upload"), text),
                folder.resolve("in").resolve(name));
    }

    private Report awaitImport(int count) {
        await().until(() -> heard.reports.size() >= count);
        return heard.reports.get(count - 1);
    }

    private List<String> delivered() throws IOException {
        return Folders.contents(folder.resolve("out"));
    }

    @Test
    void aGtfsFileDroppedIntoARunningFeedComesOutTyped() throws Exception {
        String stopTimes = Files.readString(Folders.corpus("feeds/gtfs/stop_times.txt"));
        startFeed(Files.readString(Path.of("routes/stop-times/template.yaml")), "0s");

        drop("stop_times.txt", stopTimes);

        assertThat(awaitImport(1).status()).isEqualTo(Status.DELIVERED);
        assertThat(delivered().get(0).replace('"', '\'').lines())
                .hasSize(28)
                .contains(
                        "{'trip_id':'CITY1','arrival_time':'PT6H5M','departure_time':'PT6H7M','stop_id':'NANAA','stop_sequence':2,"
                                + "'stop_headsign':null,'pickup_type':0,'drop_off_type':0,'shape_dist_traveled':null}");
    }

    @Test
    void aFileComesOutAsADatasetErrorsAndAReportAndIsArchived() throws Exception {
        startFeed(NUMBERS, "0s");

        drop("a ${b}.csv", "n\n1\nx\n");

        String id = awaitImport(1).importId();
        String stem = "a ${b}." + id;
        assertThat(folder.resolve("out/" + stem + ".rows.ndjson")).hasContent("{\"n\":1}");
        assertThat(Folders.names(folder.resolve("errors")))
                .containsExactly(stem + ".errors.ndjson", stem + ".rejects.csv");
        assertThat(Folders.names(folder.resolve("reports"))).containsExactly(stem + ".report.json");
        assertThat(Folders.contents(folder.resolve("in/.done/" + id))).containsExactly("n\n1\nx\n");
        assertThat(Folders.names(folder.resolve("in/.work"))).isEmpty();
    }

    @Test
    void aRefusedFileSendsNoDataAndANewFileOfItsNameIsANewImport() throws Exception {
        startFeed(NUMBERS, "0s");

        drop("a.csv", "");
        Report refused = awaitImport(1);
        drop("a.csv", "n\n1");
        awaitImport(2);
        drop("a.csv", "n\n2");
        awaitImport(3);

        assertThat(folder.resolve("in/.refused/" + refused.importId() + "/a.csv"))
                .isEmptyFile();
        assertThat(delivered()).containsExactly("{\"n\":1}\n", "{\"n\":2}\n");
        assertThat(Folders.names(folder.resolve("in/.done"))).hasSize(2);
    }

    @Test
    void aFileThatIsStillBeingWrittenWaitsEvenIfItsTimeIsOld() throws Exception {
        startFeed(NUMBERS, "1500ms");
        Path growing = Files.writeString(folder.resolve("in/a.csv"), "n\n");

        for (int row = 0; row < 25; row++) {
            Files.writeString(growing, "1\n", StandardOpenOption.APPEND);
            Files.setLastModifiedTime(growing, FileTime.fromMillis(0));
            Thread.sleep(100);
        }

        assertThat(awaitImport(1).rows().accepted()).isEqualTo(25);
    }

    @Test
    void leavesTemporaryFilesAloneAndNeverFollowsALink() throws Exception {
        startFeed(NUMBERS, "0s");
        List<String> temporary = List.of(".hidden.csv", "a.tmp", "a.csv.PART", "a.filepart", "~$a.csv");
        for (String name : temporary) {
            drop(name, "n\n1");
        }
        Files.createSymbolicLink(folder.resolve("in/link.csv"), Files.writeString(folder.resolve("private"), "n\n2"));

        drop("real.csv", "n\n3");

        awaitImport(1);
        int rounds = heard.idleRounds.get();
        await().until(() -> heard.idleRounds.get() > rounds);
        assertThat(delivered()).containsExactly("{\"n\":3}\n");
        assertThat(Folders.names(folder.resolve("in"))).containsAll(temporary);
        assertThat(heard.failures).singleElement().asString().contains("link.csv", "it is a link");
    }

    @Test
    void aFileWaitsWhileATargetIsDownAndIsDeliveredOnceWhenItIsBack() throws Exception {
        Path obstacle = Files.writeString(folder.resolve("reports"), "");
        startFeed(NUMBERS, "0s");

        drop("a.csv", "n\n1");
        await().until(() -> !heard.failures.isEmpty());
        assertThat(delivered()).isEmpty();
        Files.delete(obstacle);

        awaitImport(1);
        assertThat(delivered()).containsExactly("{\"n\":1}\n");
    }

    @Test
    void theLongestFileNameFits() throws Exception {
        startFeed(NUMBERS, "0s");

        drop("x".repeat(251) + ".csv", "n\n1");

        assertThat(awaitImport(1).status()).isEqualTo(Status.DELIVERED);
    }

    @Test
    void anInboxThatIsRemovedIsTakenAgain() throws Exception {
        startFeed(NUMBERS, "0s");

        Files.move(folder.resolve("in"), folder.resolve("old"));
        await().until(() -> Files.exists(folder.resolve("in/.lock")));
        drop("a.csv", "n\n1");

        assertThat(awaitImport(1).status()).isEqualTo(Status.DELIVERED);
    }

    @Test
    void anInboxHasOneOwner() throws Exception {
        startFeed(NUMBERS, "0s");

        assertThatThrownBy(() -> startFeed(NUMBERS, "0s")).hasMessageContaining("another feed is watching it");
    }
}
