package org.feedmill.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.feedmill.testing.Site;
import org.feedmill.testing.servers.Servers;
import org.feedmill.testing.servers.SftpServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoneFileTest {
    @TempDir
    Path folder;

    private Site site(String doneFile) throws IOException {
        return new Site(folder)
                .feed(
                        "numbers",
                        "{from: 'file:~/in', to: 'file:~/out', doneFile: '" + doneFile + "', settle: 1h}",
                        Site.NUMBERS);
    }

    @ParameterizedTest
    @CsvSource({
        ".ok,a.csv.ok",
        ".ok,a.csv.OK",
        "${file:name}.done,a.csv.done",
        "${file:name.noext}.ok,a.ok",
        "ready-${file:name},ready-a.csv",
        "_SUCCESS,_SUCCESS"
    })
    void aFileWaitsForItsMarkerWhichGoesWithIt(String doneFile, String marker) throws IOException {
        Site site = site(doneFile);
        site.drop("a.csv", "n\n1");
        site.runOnce();
        assertThat(site.names("out")).isEmpty();

        site.drop(marker, "");
        assertThat(site.runOnce().exit()).isZero();
        site.drop("a.csv", "n\n2");
        site.runOnce();

        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n");
        assertThat(site.names("in")).containsExactly(".done", ".lock", ".work", "a.csv");
    }

    @Test
    void oneMarkerVouchesForSeveralFiles() throws IOException {
        Site site = site("ready");
        site.drop("a.csv", "n\n1");
        site.drop("b.csv", "n\n2");
        site.drop("ready", "");

        site.runOnce();

        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n", "{\"n\":2}\n");
        assertThat(site.path("in/ready")).doesNotExist();
    }

    @Test
    void aCrashBetweenTheMarkerAndTheFileLeavesNoFileStuck() throws IOException {
        Site site = site(".ok");
        site.drop("a.csv", "n\n1");
        site.write("in/.work/20240131T120000123-k3j9m0a7fq2m/.a.csv.ok", "");

        site.runOnce();

        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n");
        assertThat(site.names("in/.work")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({".ok,a.csv.ok", "ready,ready"})
    void aMarkerFromBeforeAnUploadDoesNotVouchForIt(String doneFile, String marker) throws IOException {
        try (Site site = site(doneFile)) {
            Files.setLastModifiedTime(
                    site.write("in/" + marker, ""), FileTime.from(Instant.now().minusSeconds(60)));
            site.drop("a.csv", "n\n1");
            site.start();
            Site.eventually().during(Duration.ofSeconds(1)).until(() -> Files.exists(site.path("in/a.csv")));
            Files.writeString(site.path("in/a.csv"), "2345", StandardOpenOption.APPEND);
            site.drop(marker, "");
            site.heard.awaitImport(1);
            assertThat(site.contents("out")).containsExactly("{\"n\":12345}\n");
        }
    }

    @Test
    void aMarkerWithNoFileGoesUnlessItsFileIsForAnotherReader() throws IOException {
        Site site = new Site(folder)
                .feed(
                        "numbers",
                        "{from: 'file:~/in?includeExt=csv', to: 'file:~/out', doneFile: .ok, settle: 100ms}",
                        Site.NUMBERS);
        for (String name : List.of("a.csv.ok", "b.xml", "b.xml.ok")) {
            site.drop(name, "");
        }

        assertThat(site.runOnce().exit()).isZero();

        assertThat(site.names("in")).contains("b.xml", "b.xml.ok").doesNotContain("a.csv.ok");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkAmongTheFilesDoesNotKeepTheirMarker() throws IOException {
        Site site = new Site(folder).feed("to: file:~/out\ndoneFile: ready", Site.NUMBERS);
        site.drop("a.csv", "n\n1");
        Files.createSymbolicLink(site.path("in/latest.csv"), Path.of("a.csv"));
        site.drop("ready", "");

        site.runOnce();

        assertThat(site.contents("out")).hasSize(1);
        assertThat(site.path("in/ready")).doesNotExist();
    }

    @Test
    void twoInstancesThatShareABatchRemoveItsMarker() throws Exception {
        String ledger =
                "ledger: " + Servers.postgres().directUrl(Servers.postgres().createDatabase());
        try (SftpServer server = SftpServer.start(folder);
                Site one = new Site(folder).settings(ledger);
                Site other = new Site(folder.resolve("other")).settings(ledger)) {
            String feed = "{from: '" + server.uri("in") + "&delay=5', to: 'file:" + folder
                    + "/out', doneFile: ready, settle: 1s}";
            one.feed("numbers", feed, Site.NUMBERS);
            other.feed("numbers", feed, Site.NUMBERS);
            for (int n = 0; n < 60; n++) {
                one.drop(n + ".csv", "n\n" + n);
            }
            one.start();
            other.start();
            one.drop("ready", "");

            Site.eventually().until(() -> one.names("in/.done").size() == 60 && Files.notExists(one.path("in/ready")));
            assertThat(one.contents("out")).hasSize(60).doesNotHaveDuplicates();
        }
    }
}
