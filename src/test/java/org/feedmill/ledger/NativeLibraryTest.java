package org.feedmill.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.feedmill.cli.Main;
import org.feedmill.testing.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NativeLibraryTest {
    @Test
    void aFolderThatSqliteCannotBeUnpackedIntoIsToldWithItsFix(@TempDir Path folder) throws Exception {
        Site site = new Site(folder).feed("to: file:~/out", Site.NUMBERS);

        Process feedmill = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Dorg.sqlite.tmpdir=" + site.path("missing"),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "run",
                        "--once",
                        site.routes().toString())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(feedmill.getInputStream().readAllBytes(), UTF_8))
                .contains("The ledger cannot be used: SQLite's native library", "-Dorg.sqlite.tmpdir=FOLDER");
        assertThat(feedmill.waitFor()).isNotZero();
    }
}
