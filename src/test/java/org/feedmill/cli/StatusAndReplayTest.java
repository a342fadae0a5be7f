package org.feedmill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.feedmill.testing.Command;
import org.feedmill.testing.Packed;
import org.feedmill.testing.Site;
import org.feedmill.testing.Sql;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StatusAndReplayTest {
    private static final String OTHER_COLUMN = "parser: {columns: [{name: n, header: [n, m], type: integer}]}";

    @TempDir
    Path folder;

    private Site site;

    @BeforeEach
    void setUp() throws IOException {
        site = new Site(folder).feed("to: file:~/out", Site.NUMBERS);
    }

    @Test
    void statusListsAndShowsImports() throws IOException {
        assertThat(site.command("status").out()).contains("There is no ledger");
        site.drop("a\u001b.csv", "n\n1\nx");
        site.drop("b.csv", "");
        site.runOnce();

        assertThat(site.command("status").out().replaceAll(" +", " ").lines())
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("IMPORT FEED FILE STATUS ACCEPTED REJECTED CAUSE"),
                        line -> assertThat(line).endsWith(" numbers a\\u001b.csv partial 1 1"),
                        line -> assertThat(line).contains(" numbers b.csv refused 0 0 ", "has no rows"));
        assertThat(site.command("status", "-n", "1").out()).hasLineCount(2);
        assertThat(site.command("status", site.idOf("partial")).out()).contains("out: delivered", "\"bad-value\":1");
        assertThat(site.command("status", "nothing").exit()).isEqualTo(2);
    }

    @Test
    void aRefusedFileIsImportedAgainWithTheMendedTemplateButOnlyOnce() throws IOException {
        site.feed("to: file:~/out\nduplicates: allow", Site.NUMBERS).drop("a.csv", "m\n1");
        site.runOnce();
        String refused = site.idOf("refused");
        assertThat(site.command("replay", refused).exit()).isEqualTo(4);
        site.write("routes/numbers/template.yaml", OTHER_COLUMN);

        assertThat(site.command("replay", refused).out()).contains("a.csv: delivered");
        assertThat(site.command("replay", refused).err()).contains("add --again");

        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n");
        assertThat(site.path("in/.refused/" + refused + "/a.csv")).exists();
    }

    @Test
    void aDeliveredFileNeedsAgainAndTheFeedMayBeRunning() throws IOException {
        try (Site running = site) {
            running.start();
            site.drop("a.csv", "n\n1");
            String id = site.heard.awaitImport(1).importId();

            assertThat(site.command("replay", id).exit()).isEqualTo(2);
            assertThat(site.command("replay", "--again", id).exit()).isZero();
        }

        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n", "{\"n\":1}\n");
    }

    @Test
    void oneEntryOfAnArchiveIsReplayedAlone() throws IOException {
        site.feed("to: file:~/out\nduplicates: allow", Site.NUMBERS)
                .drop("z.zip", Packed.zip("a.csv", "n\n1", "b.csv", "m\n2"));
        site.runOnce();
        site.write("routes/numbers/template.yaml", OTHER_COLUMN);

        assertThat(site.command("replay", site.idOf("refused")).exit()).isZero();

        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n", "{\"n\":2}\n");
    }

    @Test
    void aFileThatIsGivenUpIsKeptAndMayComeAgain() throws Exception {
        site.feed("database: jdbc:sqlite:~/t.db\nto: 'sql:insert into t values (:#n)'", Site.NUMBERS)
                .drop("a.csv", "n\n1");
        site.runOnce();
        String held = site.idOf("held");
        assertThat(site.command("replay", "--delivered", held).err()).contains("No target's outcome is unknown");

        assertThat(site.command("replay", "--give-up", held).exit()).isZero();

        Sql.run("jdbc:sqlite:" + site.path("t.db"), "create table t (n)");
        site.drop("a.csv", "n\n1");
        assertThat(site.runOnce().exit()).isZero();
        assertThat(Sql.rows("jdbc:sqlite:" + site.path("t.db"), "select * from t"))
                .containsExactly("1");
        assertThat(site.path("in/.refused/" + held + "/a.csv")).exists();
    }

    @Test
    void aLedgerOfANewerVersionIsLeftAlone() throws Exception {
        site.runOnce();
        Sql.run("jdbc:sqlite:" + site.path("data/feedmill/ledger.db"), "insert into feedmill_schema values (99)");
        site.drop("a.csv", "n\n1");

        Command command = site.runOnce();

        assertThat(command.exit()).isEqualTo(1);
        assertThat(command.err()).contains("The ledger has version 99");
        assertThat(site.path("in/a.csv")).exists();
    }

    @Test
    void aFileThatIsGivenUpWhenATargetMayHaveItIsADuplicate() throws IOException {
        site.feed("to: 'language:simple?script=RAW(${bodyAs(int)})'", Site.NUMBERS)
                .drop("a.csv", "n\n1");
        site.runOnce();

        assertThat(site.command("replay", "--give-up", site.idOf("waiting")).out())
                .contains("may have reached language:simple");
        site.drop("a.csv", "n\n1");
        assertThat(site.runOnce().out()).contains("a.csv: duplicate");
    }
}
