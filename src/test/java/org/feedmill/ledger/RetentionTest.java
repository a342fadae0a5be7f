package org.feedmill.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.feedmill.testing.Site;
import org.feedmill.testing.Sql;
import org.feedmill.testing.servers.KafkaBroker;
import org.feedmill.testing.servers.Servers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the SQL of the page on retention, and holds what that says of pruning and of older backups. */
class RetentionTest {
    private static final Path PAGE = Path.of("docs", "retention.md");

    @TempDir
    Path folder;

    private Site site;
    private String ledger;
    private String target;
    private String toTable;

    @BeforeEach
    void setUp() throws IOException, SQLException {
        site = new Site(folder);
        ledger = "jdbc:sqlite:" + site.path("data/feedmill/ledger.db");
        target = "jdbc:sqlite:" + site.path("target.db");
        toTable = "database: '" + target + "'\nto: ['sql:insert into t values (:#n)', 'file:~/out']";
        Sql.run(target, "create table t (n integer constraint small check (n < 100))");
    }

    @AfterEach
    void tearDown() {
        site.close();
    }

    /** The page's SQL that has these words. */
    private static String documented(String words) throws IOException {
        return Pattern.compile("```sql\n(.*?);\n```", Pattern.DOTALL)
                .matcher(Files.readString(PAGE))
                .results()
                .map(block -> block.group(1))
                .filter(sql -> sql.contains(words))
                .findFirst()
                .orElseThrow();
    }

    private void runOnLedger(String sql) throws SQLException {
        Sql.run(ledger, sql.replace(":feed", "'numbers'").split(";"));
    }

    private void prune(int secondsFromNow) throws IOException, SQLException {
        long before = Instant.now().getEpochSecond() + secondsFromNow;
        runOnLedger(documented("delete from feedmill_imports").replace(":before", String.valueOf(before)));
    }

    private void backUp() throws SQLException {
        Sql.run(ledger, "vacuum into '" + site.path("backup.db") + "'");
    }

    private void restore() throws IOException {
        Files.deleteIfExists(site.path("data/feedmill/ledger.db-wal"));
        Files.deleteIfExists(site.path("data/feedmill/ledger.db-shm"));
        Files.copy(site.path("backup.db"), site.path("data/feedmill/ledger.db"), REPLACE_EXISTING);
    }

    private String importOnce(String name, String text) throws IOException {
        site.drop(name, text);
        return site.runOnce().out();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void pruningARunningFeedKeepsWhatIsUnfinishedAndTheMemoryOfDuplicates(boolean isShared) throws Exception {
        if (isShared) {
            ledger = Servers.postgres().directUrl(Servers.postgres().createDatabase());
            site.settings("ledger: " + ledger);
        }
        site.feed("other", "from: file:~/other\nsettle: 0s\nto: file:~/other-out", Site.NUMBERS)
                .write("other/o.csv", "n\n7");
        site.feed(toTable, Site.NUMBERS).drop("a.csv", "n\n1");
        site.drop("refused.csv", "wrong");
        site.drop("held.csv", "n\n100");
        site.start();
        site.heard.awaitImport(3);
        site.heard.awaitFailure("is held");

        prune(-3600);
        assertThat(site.command("status").out()).contains("a.csv", "refused.csv");
        prune(3600);

        assertThat(site.command("status").out()).contains("held.csv", "o.csv").doesNotContain("a.csv", "refused.csv");
        assertThat(Sql.rows(ledger, "select file from feedmill_verdicts"))
                .containsExactlyInAnyOrder("held.csv", "o.csv");
        assertThat(Sql.rows(
                        ledger,
                        "select 1 from feedmill_handovers where import_id not in (select id from feedmill_imports)"))
                .isEmpty();
        site.drop("same.csv", "n\n1");
        assertThat(site.heard.awaitImport(4).status().label()).isEqualTo("duplicate");

        runOnLedger(documented("delete from feedmill_contents"));
        site.drop("again.csv", "n\n1");
        assertThat(site.heard.awaitImport(5).status().label()).isEqualTo("delivered");

        Sql.run(
                target,
                "pragma busy_timeout = 60000",
                "alter table t rename to old",
                "create table t (n)",
                "insert into t select * from old");
        assertThat(site.command("replay", site.idOf("held")).exit()).isZero();
        assertThat(Sql.rows(target, "select n from t")).containsExactly("1", "1", "100");
    }

    @Test
    void aPrunedFileOfAReadOnlyFolderComesAgainAndOnlyAMarkerStopsIt() throws Exception {
        site.feed("numbers", "from: file:~/in?noop=true\nsettle: 0s\n" + toTable, Site.NUMBERS);
        importOnce("a.csv", "n\n1");
        FileUtils.cleanDirectory(site.path("out").toFile());

        prune(3600);
        assertThat(site.runOnce().out()).contains("a.csv: delivered");
        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n");
        assertThat(Sql.rows(target, "select n from t")).containsExactly("1");

        String markers = documented("delete from feedmill_delivered");
        Sql.run(target, markers);
        assertThat(Sql.rows(target, "select 1 from feedmill_delivered")).hasSize(1);
        Sql.run(target, markers.replace("2026", "9999"));
        prune(3600);
        assertThat(site.runOnce().err()).isEmpty();
        assertThat(Sql.rows(target, "select n from t")).containsExactly("1", "1");
    }

    @Test
    void aPrunedMessageComesAgainOnlyIfItsOffsetIsLost() throws Exception {
        KafkaBroker kafka = Servers.kafka();
        String topic = "t" + UUID.randomUUID();
        String feed = "to: file:~/out\nfrom: kafka:" + topic + "?brokers=" + kafka.brokers() + "&groupId=" + topic;
        kafka.send(topic, "a.csv", "n\n1".getBytes(UTF_8), Map.of());
        assertThat(site.feed("numbers", feed, Site.NUMBERS).runOnce().out()).contains("a.csv: delivered");

        prune(3600);

        assertThat(site.runOnce().out()).doesNotContain("a.csv");
        assertThat(site.feed("numbers", feed + "-new", Site.NUMBERS).runOnce().out())
                .contains("a.csv: delivered");
    }

    @Test
    void withoutItsFolderAnImportCannotBeReplayedButIsStillKnown() throws Exception {
        site.feed("to: file:~/out", Site.NUMBERS);
        importOnce("a.csv", "n\n1");

        FileUtils.cleanDirectory(site.path("in/.done").toFile());

        assertThat(site.command("replay", "--again", site.idOf("delivered")).err())
                .contains("is not kept here");
        assertThat(importOnce("b.csv", "n\n1")).contains("duplicate");
    }

    @ParameterizedTest
    @ValueSource(strings = {"recorded CLAIMED", "recorded PREPARED", "recorded SENT", "recorded PUBLISHED"})
    void anOlderBackupSendsNothingOfAnInboxAgain(String stepOfBackup) throws Exception {
        site.settings("lease: 2s").feed(toTable, Site.NUMBERS);
        importOnce("before.csv", "n\n1");
        site.heard.onceAt(stepOfBackup, _ -> {
            try {
                backUp();
            } catch (SQLException e) {
                throw new IOException(e);
            }
        });
        site.drop("during.csv", "n\n2");
        site.start();
        String during = site.heard.awaitImport(1).importId();
        site.drop("after.csv", "n\n3");
        site.heard.awaitImport(2);
        site.close();

        restore();

        if (stepOfBackup.equals("recorded PUBLISHED")) {
            assertThat(site.runOnce().out()).contains("finished an interrupted delivery");
        } else {
            assertThat(site.runOnce().err()).contains("during.csv", "is held", "is gone");
            assertThat(site.command("replay", "--give-up", during).out()).contains("is given up");
        }
        assertThat(site.runOnce().exit()).isZero();
        assertThat(site.command("status").out()).contains("before.csv").doesNotContain("after.csv");
        assertThat(Sql.rows(target, "select n from t")).containsExactly("1", "2", "3");
        assertThat(site.names("out")).hasSize(3);
        assertThat(importOnce("before.csv", "n\n1")).contains("duplicate");
        assertThat(importOnce("after.csv", "n\n3")).contains("after.csv: delivered");
    }

    @Test
    void aCopiedInputThatWasFinishedSinceTheBackupWaitsUntilItIsGivenUp() throws Exception {
        site.feed("numbers", "from: file:~/in?noop=true\nsettle: 0s\nto: file:~/out", Site.NUMBERS)
                .write("out", "in the way");
        importOnce("a.csv", "n\n1");
        backUp();
        Files.delete(site.path("out"));
        site.runOnce();
        Files.delete(site.path("in/a.csv"));

        restore();

        assertThat(site.runOnce().exit()).isEqualTo(1);
        site.command("replay", "--give-up", site.idOf("waiting"));
        assertThat(site.runOnce().exit()).isZero();
        assertThat(site.names("out")).hasSize(1);
    }
}
