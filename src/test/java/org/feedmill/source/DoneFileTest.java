package org.feedmill.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.feedmill.testing.Site;
import org.junit.jupiter.api.Test;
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
}
