package org.feedmill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.feedmill.testing.Site;
import org.feedmill.testing.Sql;
import org.feedmill.testing.servers.Postgres;
import org.feedmill.testing.servers.Servers;
import org.feedmill.testing.servers.SftpServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code ./feedmill run} as a real process, with all that it prints. */
@DisabledOnOs(OS.WINDOWS)
class RunningProcessTest {
    private static final String LAUNCHER = Path.of("feedmill").toAbsolutePath().toString();

    @TempDir
    Path folder;

    private Site site;
    private Process process;

    @BeforeEach
    void setUp() throws Exception {
        site = new Site(folder);
        // The first call builds, which no limit of a test is meant for.
        assertThat(start("", "--help").waitFor()).isZero();
    }

    @AfterEach
    void tearDown() throws InterruptedException {
        process.destroyForcibly().waitFor();
    }

    private Process start(String setup, String arguments) throws IOException {
        process = new ProcessBuilder("sh", "-c", setup + "\nexec \"$0\" " + arguments, LAUNCHER)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(
                        ProcessBuilder.Redirect.appendTo(site.path("said").toFile()))
                .start();
        return process;
    }

    private String said() throws IOException {
        return Files.readString(site.path("said"));
    }

    @Test
    void sigtermCutsOffALongImportAndHandsItOnAtOnce() throws Exception {
        String ledger = "lease: 1h\nledger: "
                + Servers.postgres().directUrl(Servers.postgres().createDatabase());
        String url = Servers.postgres().directUrl(Servers.postgres().createDatabase());
        Sql.run(url, "create table t (n int)");
        site.settings(ledger)
                .feed("database: " + url + "\nto: 'sql:insert into t select :#n from pg_sleep(0.001)'", Site.NUMBERS);
        site.drop("a.csv", "n" + "\n1".repeat(60_000));
        start("", "run");
        Site.eventually()
                .until(() -> !Sql.rows(url, "select 1 from pg_stat_activity where query like 'insert into t %'")
                        .isEmpty());

        process.destroy();

        assertThat(process.waitFor()).isEqualTo(143);
        assertThat(said())
                .contains("a.csv: stopped; the next start goes on with it")
                .doesNotContain("Exception");
        assertThat(Sql.rows(url, "select count(*) from t")).containsExactly("0");
        assertThat(site.names("data/feedmill/spool")).isEmpty();
        site.feed("database: " + url + "\nto: 'sql:insert into t values (:#n)'", Site.NUMBERS)
                .write("routes/feedmill.yaml", ledger + "\ndata: '~/second'");
        assertThat(site.runOnce().exit()).isZero();
        assertThat(Sql.rows(url, "select count(*) from t")).containsExactly("60000");
    }

    /** A limit on the size of files fails writes as a full disk does, and needs no mount. */
    @Test
    void aFileThatDoesNotFitOnTheDiskWaitsAndStopsNoOther() throws Exception {
        site.feed("to: file:~/out", "parser: {columns: [{name: " + "n".repeat(100) + ", header: n}]}");
        site.drop("a.csv", "n" + "\n1".repeat(300_000));
        site.drop("b.csv", "n\n2");

        assertThat(start("ulimit -f 20000", "run --once").waitFor()).isEqualTo(1);

        assertThat(said()).contains("a.csv (", "waits and will be tried again: Cannot write in", "b.csv: delivered");
        assertThat(site.command("status").out()).contains("waiting", "Cannot write in");
        assertThat(site.runOnce().out()).contains("a.csv: delivered, 300000 accepted");
    }

    @Test
    void noPasswordIsPrintedOrStored() throws Exception {
        String secret = "Walnut7Ibis";
        Postgres postgres = Servers.postgres();
        String wrongLogin = postgres.url(postgres.createDatabase()).replace(Postgres.PASSWORD, secret);
        try (SftpServer server = SftpServer.start(Files.createDirectory(site.path("server")))) {
            String host = "127.0.0.1:" + server.port();
            List<String> targets = List.of(
                    "to: '" + server.uri("out").replace(SftpServer.PASSWORD, secret + "&+%") + "'",
                    "to: 'sftp://me:" + secret + "@" + host + "/out?knownHostsFile=" + server.knownHosts() + "'",
                    "to: 'sql:insert into t values (:#n)'\ndatabase: " + wrongLogin,
                    "to: 'ftp://me@" + host + "/out?password=" + secret + "&maximumReconnectAttempts=0'");
            for (int i = 0; i < targets.size(); i++) {
                site.feed("f" + i, "from: file:in" + i + "\nsettle: 0s\n" + targets.get(i), Site.NUMBERS)
                        .write("in" + i + "/a.csv", "n\n1");
            }
            site.write(
                    "routes/own.camel.yaml",
                    "- from: {uri: 'file:own?initialDelay=0&moveFailed=.failed', steps: [to: 'feedmill:import?template=routes/f0/template.yaml&datasets=RAW{sftp://me@"
                            + host + "/out?password=" + secret + "}']}");
            site.write("own/a.csv", "n\n1");

            assertThat(start("export JAVA_OPTS=-Dorg.slf4j.simpleLogger.defaultLogLevel=info", "run --once")
                            .waitFor())
                    .isEqualTo(1);

            assertThat(site.command("status").out().lines().filter(line -> line.contains("waiting")))
                    .hasSize(targets.size());
            assertThat(said()).contains("refuses the login", "nothing of it was sent");
        }
        for (String wrong : List.of(
                "sftp://me@127.0.0.1:1/x?pasword=" + secret,
                "sftp://me@127.0.0.1:1/x?password=a&" + secret + "=b",
                "sftp://me:" + secret + "@[/x",
                "sftp://me:a?" + secret + "@127.0.0.1:1/x",
                "sftp://me:1?" + secret + "@127.0.0.1:1/x",
                "ftp://me:" + secret + "?a=b@127.0.0.1:1/x",
                "kafka:t?brokers=127.0.0.1:1&securityProtocol=SASL_PLAINTEXT&saslJaasConfig=RAW(x required password=a "
                        + secret + ";)",
                "log:x'\ndatabase: 'jdbc:oracle:thin:me/" + secret + "@//127.0.0.1:1/x",
                "log:x'\ndatabase: 'postgresql://me:" + secret + "?a@127.0.0.1:1/x",
                "ftp://127.0.0.1:1/x?pass=" + secret)) {
            site.feed("f0", "from: file:in0\nto: '" + wrong + "'", Site.NUMBERS);
            assertThat(site.runOnce())
                    .satisfies(command -> assertThat(command.exit()).isEqualTo(2))
                    .asString()
                    .doesNotContain(secret);
        }
        assertThat(said()).doesNotContain(secret);
        try (Stream<Path> files = Files.walk(site.path("data"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(new String(Files.readAllBytes(file), UTF_8).contains(secret))
                        .as("%s", file)
                        .isFalse();
            }
        }
    }
}
