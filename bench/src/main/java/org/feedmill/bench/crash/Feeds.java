package org.feedmill.bench.crash;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.feedmill.bench.live.DeliveredRow;
import org.feedmill.bench.live.Folders;
import org.feedmill.testing.servers.KafkaBroker;
import org.feedmill.testing.servers.Postgres;
import org.feedmill.testing.servers.SftpServer;

/** Sets up the three feeds of one scenario. Their reports go to three kinds of target too. */
final class Feeds {
    /** Enough for two instances to have some each. */
    private static final int PARTITIONS = 4;

    private static final String QUICK_POLL = "delay=100&initialDelay=0";
    /** A group waits this long for a killed member. */
    private static final String SHORT_SESSION = "sessionTimeoutMs=2000&heartbeatIntervalMs=300";

    private final Path folder;
    private final KafkaBroker kafka;
    private final Postgres postgres;
    private final SftpServer sftp;
    private final String database;

    /** The SFTP server's root must be {@code folder}. */
    Feeds(Path folder, KafkaBroker kafka, Postgres postgres, SftpServer sftp) {
        this.folder = folder;
        this.kafka = kafka;
        this.postgres = postgres;
        this.sftp = sftp;
        database = postgres.createDatabase();
    }

    /** The variables that the feeds' settings refer to. */
    Map<String, String> secrets() {
        return Map.of("SFTP_PASSWORD", SftpServer.PASSWORD, "DATABASE", postgres.url(database));
    }

    List<Feed> create() throws IOException, SQLException {
        return List.of(sftpToKafka("sftp-to-kafka"), kafkaToSql("kafka-to-sql"), folderToFolder("folder-to-folder"));
    }

    private Feed sftpToKafka(String name) throws IOException {
        Path inbox = createFolder(name, "inbox");
        Path errors = createFolder(name, "errors");
        Path reports = createFolder(name, "reports");
        String rows = createTopic("rows");
        return new Feed(
                name,
                Map.of(
                        "from",
                        sftpUri(inbox) + "&" + QUICK_POLL,
                        "settle",
                        "0s",
                        "to",
                        kafkaUri(rows),
                        "key",
                        "position",
                        "errors",
                        sftpUri(errors),
                        "reports",
                        sftpUri(reports)),
                new Inbox(inbox),
                reader -> kafka.forEachCommitted(rows, message -> reader.accept(DeliveredRow.parse(message.value()))),
                reader -> readReports(reports, reader),
                errors,
                List.of(errors, reports));
    }

    private Feed kafkaToSql(String name) throws IOException, SQLException {
        try (Connection connection = postgres.connect(database);
                Statement statement = connection.createStatement()) {
            // No key: the database must not be what keeps a row from being doubled.
            statement.execute("create table delivered (upload integer, position integer, amount numeric)");
        }
        String files = createTopic("files");
        String reports = createTopic("reports");
        Path errors = createFolder(name, "errors");
        return new Feed(
                name,
                Map.of(
                        "from",
                        kafkaUri(files) + "&groupId=" + files + "&" + SHORT_SESSION,
                        "to",
                        "sql:insert into delivered values (:#upload, :#position, :#amount)",
                        "database",
                        "{{env:DATABASE}}",
                        "errors",
                        "file:" + errors,
                        "reports",
                        kafkaUri(reports)),
                new InputTopic(kafka, files, files),
                this::readTable,
                reader -> kafka.forEachCommitted(reports, message -> reader.accept(message.value())),
                errors,
                List.of(errors));
    }

    private Feed folderToFolder(String name) throws IOException {
        Path inbox = createFolder(name, "inbox");
        Path out = createFolder(name, "out");
        Path errors = createFolder(name, "errors");
        Path reports = createFolder(name, "reports");
        return new Feed(
                name,
                Map.of(
                        "from", "file:" + inbox + "?" + QUICK_POLL,
                        "settle", "0s",
                        "to", "file:" + out,
                        "errors", "file:" + errors,
                        "reports", "file:" + reports),
                new Inbox(inbox),
                reader -> readDatasets(out, reader),
                reader -> readReports(reports, reader),
                errors,
                List.of(out, errors, reports));
    }

    private Path createFolder(String feed, String name) throws IOException {
        return Files.createDirectories(folder.resolve(feed).resolve(name));
    }

    private String createTopic(String name) {
        String topic = folder.getFileName() + "-" + name;
        kafka.createTopic(topic, PARTITIONS, Map.of());
        return topic;
    }

    private String kafkaUri(String topic) {
        return "kafka:" + topic + "?brokers=" + kafka.brokers();
    }

    private String sftpUri(Path remote) {
        return sftp.uri(folder.relativize(remote).toString()).replace(SftpServer.PASSWORD, "{{env:SFTP_PASSWORD}}");
    }

    private void readTable(Consumer<DeliveredRow> reader) throws IOException {
        try (Connection connection = postgres.connect(database);
                Statement statement = connection.createStatement()) {
            // Only inside a transaction does the driver fetch in batches.
            connection.setAutoCommit(false);
            statement.setFetchSize(10_000);
            try (ResultSet rows = statement.executeQuery("select upload, position, amount from delivered")) {
                while (rows.next()) {
                    reader.accept(new DeliveredRow(rows.getInt(1), rows.getInt(2), rows.getBigDecimal(3)));
                }
            }
        } catch (SQLException e) {
            throw new IOException(e);
        }
    }

    private static void readDatasets(Path out, Consumer<DeliveredRow> reader) throws IOException {
        for (Path dataset : Folders.published(out, ".ndjson")) {
            Files.readAllLines(dataset).forEach(line -> reader.accept(DeliveredRow.parse(line.getBytes(UTF_8))));
        }
    }

    private static void readReports(Path reports, Consumer<byte[]> reader) throws IOException {
        for (Path report : Folders.published(reports, ".report.json")) {
            reader.accept(Files.readAllBytes(report));
        }
    }
}
