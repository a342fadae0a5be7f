package org.feedmill.target;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.sql.SQLException;
import org.feedmill.testing.Site;
import org.feedmill.testing.Sql;
import org.feedmill.testing.servers.Postgres;
import org.feedmill.testing.servers.Servers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What operators do to a PostgreSQL server that is a target or has the ledger. */
class PostgresServerTest {
    private static final String INSERT = "insert into t (n) values (:#n)";
    private static final String SLOW_INSERT = "insert into t (n) select :#n from pg_sleep(:#n)";

    private final String database = Servers.postgres().createDatabase();
    private final String url = Servers.postgres().directUrl(database);

    @TempDir
    Path folder;

    private Site site;

    @BeforeEach
    void setUp() throws IOException, SQLException {
        site = new Site(folder);
        Sql.run(url, "create table t (n int)");
    }

    @AfterEach
    void tearDown() {
        site.close();
    }

    private Site feed(String address, String statement) throws IOException {
        return site.feed("database: '" + address + "'\nto: 'sql:" + statement + "'", Site.NUMBERS);
    }

    @Test
    void aTableMayChangeUnderARunningFeed() throws Exception {
        Sql.run(url, "alter table t add id text");
        feed(url, "insert into t (n, id) values (:#n, :#FeedmillFileName)").start();
        // The driver prepares a statement on the server at its fifth use.
        for (int n = 1; n <= 7; n++) {
            site.drop(String.valueOf(n).repeat(32), "n\n" + n);
            site.heard.awaitImport(n);
        }

        Sql.run(url, "alter table t add note text, alter id type uuid using id::uuid");
        site.drop("8".repeat(32), "n\n8");

        Site.eventually().until(() -> site.heard.reports.size() + site.heard.failures.size() > 7);
        assertThat(site.heard.failures).isEmpty();
        assertThat(Sql.rows(url, "select count(*) from t")).containsExactly("8");
        assertThat(
                        Sql.rows(
                                url,
                                "select query from pg_stat_activity where datname = current_database() and state like 'idle in%'"))
                .isEmpty();
    }

    @Test
    void theRightToInsertIsEnough() throws Exception {
        String user = "writer_" + database;
        Sql.run(
                url,
                "create user " + user + " password '" + Postgres.PASSWORD + "'",
                "create table feedmill_delivered (import_id text, target text, primary key (import_id, target))",
                "grant select, insert on feedmill_delivered to " + user,
                "grant insert on t to " + user);
        feed(url.replace("user=" + Postgres.USER, "user=" + user), INSERT).drop("a.csv", "n\n1");

        assertThat(site.runOnce().err()).isEmpty();
        assertThat(Sql.rows(url, "select * from t")).containsExactly("1");
    }

    @Test
    void commitsAreDurableAndTheLedgerReadsCommittedWhateverTheDatabasesDefaults() throws Exception {
        site.settings("ledger: " + url);
        feed(url, INSERT).runOnce();
        for (String table : new String[] {"t", "feedmill_imports"}) {
            Sql.run(
                    url,
                    "alter table " + table + " add sync text default current_setting('synchronous_commit'),"
                            + " add isolation text default current_setting('transaction_isolation')");
        }
        Sql.run(
                url,
                "alter database " + database + " set synchronous_commit = off",
                "alter database " + database + " set default_transaction_isolation = serializable");
        site.drop("a.csv", "n\n1");

        assertThat(site.runOnce().err()).isEmpty();

        assertThat(Sql.rows(url, "select sync, isolation from t")).containsExactly("local|serializable");
        assertThat(Sql.rows(url, "select sync, isolation from feedmill_imports"))
                .containsExactly("local|read committed");
    }

    @Test
    void aFileThatAlwaysMeetsTheStatementTimeoutIsHeldAndStopsNoOther() throws Exception {
        feed(url + "&options=-c%20statement_timeout=500", SLOW_INSERT).drop("a.csv", "n\n60");
        site.drop("b.csv", "n\n0");

        assertThat(site.runOnce().err()).contains("a.csv", "waits", "statement timeout");
        StringBuilder said = new StringBuilder();
        for (int tries = 1; tries < 10; tries++) {
            said.append(site.runOnce().err());
        }

        assertThat(said).contains("is held");
        assertThat(Sql.rows(url, "select * from t")).containsExactly("0");
    }

    @Test
    void theUrlsOwnSocketTimeoutStands() throws Exception {
        feed(url + "&socketTimeout=2", SLOW_INSERT).drop("a.csv", "n\n20");

        assertThat(site.runOnce().err()).contains("waits", "is down");
    }

    @Test
    void ofSeveralHostsOneThatIsSilentAndOneThatOnlyReadsArePassedOver() throws Exception {
        try (ServerSocket silent = new ServerSocket(0, 10, InetAddress.getLoopbackAddress());
                Postgres standby = Postgres.start()) {
            Sql.run(
                    standby.directUrl("postgres"),
                    "create database " + database,
                    "alter database " + database + " set default_transaction_read_only = on");
            String others = "127.0.0.1:" + silent.getLocalPort() + ","
                    + URI.create(standby.directUrl(database).substring("jdbc:".length()))
                            .getAuthority();
            feed(url.replace("//", "//" + others + ","), INSERT).drop("a.csv", "n\n1");

            assertThat(site.runOnce().err()).isEmpty();
            assertThat(Sql.rows(url, "select * from t")).containsExactly("1");
        }
    }
}
