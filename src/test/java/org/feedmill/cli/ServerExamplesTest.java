package org.feedmill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.feedmill.testing.servers.KafkaBroker;
import org.feedmill.testing.servers.Postgres;
import org.feedmill.testing.servers.Servers;
import org.feedmill.testing.servers.SftpServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** The example feeds that need servers, with the variables and the table that {@code docker/} gives them. */
@DisabledOnOs(OS.WINDOWS)
class ServerExamplesTest {
    private static final Path BILL = Path.of("routes/calls/sample.csv");
    private static final int GOOD_CALLS = 7;
    /** The launcher may have to build first. */
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private final Postgres postgres = Servers.postgres();
    private final String database = postgres.createDatabase();

    @TempDir
    Path folder;

    @Test
    void aBillGoesFromSftpToKafkaAndFromKafkaToSql() throws Exception {
        createTable();
        Path remote = folder.resolve("remote");
        // A broker of its own, since the examples' topics have fixed names.
        try (KafkaBroker kafka = KafkaBroker.start();
                SftpServer sftp = SftpServer.start(remote)) {
            Files.copy(BILL, Files.createDirectory(remote.resolve("inbox")).resolve("march.csv"));
            kafka.send("bills", "march.csv", Files.readAllBytes(BILL), Map.of());
            Map<String, String> variables = Map.of(
                    "KAFKA", kafka.brokers(),
                    "SFTP_HOST", "127.0.0.1",
                    "SFTP_PORT", String.valueOf(sftp.port()),
                    "SFTP_USER", SftpServer.USER,
                    "SFTP_PASSWORD", SftpServer.PASSWORD,
                    "SFTP_KNOWN_HOSTS", sftp.knownHosts().toString(),
                    "DATABASE", postgres.url(database));
            assertComposeSets(variables);

            String output = runUntilBothBillsAreImported(variables);

            assertThat(output).doesNotContain(SftpServer.PASSWORD, Postgres.PASSWORD);
            assertThat(kafka.readCommitted("calls")).hasSize(GOOD_CALLS).first().satisfies(call -> {
                assertThat(call.key()).isEqualTo("+48601000001");
                assertThat(call.value()).asString(UTF_8).contains("\"at\":\"2024-03-01T08:15:04+01:00\"");
            });
            assertThat(callsInTable())
                    .hasSize(GOOD_CALLS)
                    .startsWith("+48601000001 +48502000002 2024-03-01 07:15:04 00:01:05 0.39 voice");
        }
    }

    private static void assertComposeSets(Map<String, String> variables) throws IOException {
        Object compose = new Load(LoadSettings.builder().build())
                .loadFromString(Files.readString(Path.of("docker/compose.yaml")));
        assertThat(compose)
                .extracting("services.feedmill.environment", MAP)
                .containsKeys(variables.keySet().toArray());
    }

    private String runUntilBothBillsAreImported(Map<String, String> variables) throws Exception {
        Path log = folder.resolve("output");
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of("feedmill").toAbsolutePath().toString(), "run")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().putAll(variables);
        builder.environment().put("CONSOLE_PORT", "0");
        Process feedmill = builder.start();
        try {
            await().atMost(PATIENCE)
                    .failFast(() -> assertThat(feedmill.isAlive())
                            .as(Files.readString(log))
                            .isTrue())
                    .untilAsserted(() -> assertThat(Files.readAllLines(log))
                            .filteredOn(line -> line.contains("march.csv: partial"))
                            .hasSize(2));
            feedmill.destroy();
            assertThat(feedmill.waitFor(1, TimeUnit.MINUTES)).isTrue();
        } finally {
            feedmill.destroyForcibly();
        }
        return Files.readString(log);
    }

    private void createTable() throws IOException, SQLException {
        try (Connection connection = postgres.connect(database);
                Statement statement = connection.createStatement()) {
            statement.execute(Files.readString(Path.of("docker/postgres/calls.sql")));
        }
    }

    private List<String> callsInTable() throws SQLException {
        List<String> calls = new ArrayList<>();
        try (Connection connection = postgres.connect(database);
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery("""
                        select concat_ws(' ', source, target, at at time zone 'UTC', duration, amount, kind)
                        from calls order by at
                        """)) {
            while (rows.next()) {
                calls.add(rows.getString(1));
            }
        }
        return calls;
    }
}
