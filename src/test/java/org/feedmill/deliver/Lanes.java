package org.feedmill.deliver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.feedmill.testing.Folders;
import org.feedmill.testing.Site;
import org.feedmill.testing.Sql;
import org.feedmill.testing.servers.KafkaBroker;
import org.feedmill.testing.servers.Postgres;
import org.feedmill.testing.servers.Servers;
import org.feedmill.testing.servers.SftpServer;

/** Feeds of every kind of source and target side by side, on real servers, with their senders and readers. */
final class Lanes implements AutoCloseable {
    private static final AtomicInteger NUMBER = new AtomicInteger();

    enum From {
        FOLDER,
        SFTP,
        READ_ONLY_SFTP,
        KAFKA,
        /** Camel's own consumer of a folder, and then {@code feedmill:import}. */
        COMPONENT
    }

    enum To {
        FOLDER,
        SFTP,
        KAFKA,
        SQL
    }

    /** What a target's reader has: the rows' numbers, the errors, and the status in each report. */
    record Arrived(List<Long> rows, int errors, List<String> statuses) {}

    final KafkaBroker kafka = Servers.kafka();
    final Postgres postgres = Servers.postgres();
    final SftpServer sftpTarget;
    private final SftpServer sftpSource;
    private final SftpServer readOnly;
    private final String database = postgres.createDatabase();
    private final Site site;
    private final List<Lane> lanes = new ArrayList<>();
    private final List<String> tables = new ArrayList<>();
    private final List<NewTopic> topics = new ArrayList<>();
    String settle = "0s";
    int kafkaPatience = 15_000;

    Lanes(Site site) throws IOException {
        this.site = site;
        this.sftpSource = SftpServer.start(Files.createDirectories(site.path("in")));
        this.readOnly = SftpServer.startReadOnly(site.path("in"));
        this.sftpTarget = SftpServer.start(Files.createDirectories(site.path("out")));
    }

    Lane add(From from, To to, String tag) throws IOException {
        Lane lane =
                new Lane(from, to, (from + "_" + to + "_" + NUMBER.incrementAndGet() + tag).toLowerCase(Locale.ROOT));
        lane.write();
        lanes.add(lane);
        return lane;
    }

    /** Makes the tables and topics of the lanes added so far. */
    List<Lane> ready() throws Exception {
        Sql.run(postgres.directUrl(database), tables.toArray(String[]::new));
        kafka.admin().createTopics(topics).all().get();
        return lanes;
    }

    Lane named(String feed) {
        return lanes.stream().filter(lane -> lane.name.equals(feed)).findFirst().orElseThrow();
    }

    @Override
    public void close() {
        kafka.up();
        postgres.up();
        List.of(sftpSource, readOnly, sftpTarget).forEach(SftpServer::close);
    }

    final class Lane {
        final From from;
        final To to;
        final String name;
        final Path inbox;
        final Path outbox;

        private Lane(From from, To to, String name) {
            this.from = from;
            this.to = to;
            this.name = name;
            this.inbox = site.path("in/" + name);
            this.outbox = site.path("out/" + name);
        }

        private void write() throws IOException {
            Files.createDirectories(inbox);
            String rows = target("insert into " + name + " values (:#n)");
            String errors = target("insert into " + name + "_results values (:#code)");
            String reports = target("insert into " + name + "_results values (:#status)");
            if (to == To.SQL) {
                // Locks on the key make a second try wait for the first, and the marker must tell it from a doubled
                // row.
                tables.add("create table " + name + " (n bigint" + (NUMBER.get() % 3 == 0 ? " primary key)" : ")"));
                tables.add("create table " + name + "_results (word text)");
            } else if (to == To.KAFKA) {
                topics.add(new NewTopic(name, 2, (short) 1));
            }
            if (from == From.COMPONENT) {
                site.write("routes/" + name + ".camel.yaml", """
                        - from:
                            uri: file:%s?delay=100&initialDelay=0
                            steps:
                              - to: 'feedmill:import?name=%s&template=%s&datasets=RAW{%s}&errors=RAW{%s}&reports=RAW{%s}&database=RAW{%s}'
                        """.formatted(
                                inbox,
                                name,
                                site.write("numbers.yaml", Site.NUMBERS),
                                rows,
                                errors,
                                reports,
                                postgres.url(database)));
            } else {
                site.feed(
                        name,
                        "from: '%s'\nto: '%s'\nerrors: '%s'\nreports: '%s'\ndatabase: '%s'\n%s"
                                .formatted(
                                        source(),
                                        rows,
                                        errors,
                                        reports,
                                        postgres.url(database),
                                        from == From.KAFKA ? "" : "settle: " + settle),
                        Site.NUMBERS);
            }
        }

        private String source() {
            return switch (from) {
                case FOLDER, COMPONENT -> "file:" + inbox;
                case SFTP -> sftpSource.uri(name) + "&delay=300";
                case READ_ONLY_SFTP -> readOnly.uri(name) + "&delay=300&noop=true";
                case KAFKA -> {
                    topics.add(new NewTopic(name + "_in", 1, (short) 1));
                    yield "kafka:" + name + "_in?brokers=" + kafka.brokers()
                            + "&sessionTimeoutMs=6000&heartbeatIntervalMs=1000";
                }
            };
        }

        private String target(String statement) {
            return switch (to) {
                case FOLDER -> "file:" + outbox;
                case SFTP -> sftpTarget.uri(name);
                case KAFKA -> "kafka:" + name + "?brokers=" + kafka.brokers() + "&maxBlockMs=" + kafkaPatience;
                case SQL -> "sql:" + statement;
            };
        }

        /** Sends {@code a.csv}, with these numbers and one bad row. */
        void send(long... numbers) throws IOException {
            byte[] content = LongStream.of(numbers)
                    .mapToObj(n -> n + "\n")
                    .collect(Collectors.joining("", "n\n", "bad\n"))
                    .getBytes(UTF_8);
            if (from == From.KAFKA) {
                kafka.send(name + "_in", "a.csv", content, Map.of());
            } else {
                Folders.upload(inbox.resolve("a.csv"), content);
            }
        }

        /** As a reader may, which leaves no final name to go by. */
        void takeDeliveredFiles() throws IOException {
            Path taken = Files.createDirectories(site.path("taken/" + name));
            for (String file : Folders.names(outbox)) {
                if (!file.startsWith(".")) {
                    Files.move(
                            outbox.resolve(file),
                            taken.resolve(Folders.names(taken).size() + file));
                }
            }
        }

        Arrived arrived() throws Exception {
            List<String> rows = new ArrayList<>();
            List<String> results = new ArrayList<>();
            if (to == To.SQL) {
                rows.addAll(Sql.rows(postgres.directUrl(database), "select * from " + name));
                results.addAll(Sql.rows(postgres.directUrl(database), "select * from " + name + "_results"));
            } else if (to == To.KAFKA) {
                for (ConsumerRecord<String, byte[]> message : kafka.readCommitted(name)) {
                    String text = new String(message.value(), UTF_8);
                    (text.startsWith("{\"n\"") ? rows : results).add(text);
                }
            } else {
                takeDeliveredFiles();
                for (String text : site.contents("taken/" + name)) {
                    if (text.startsWith("{\"n\"")) {
                        rows.addAll(text.lines().toList());
                    } else if (text.startsWith("{")) {
                        results.add(text);
                    }
                }
            }
            List<String> statuses = results.stream()
                    .flatMap(text -> Stream.of("partial", "delivered", "refused", "duplicate")
                            .filter(text::contains)
                            .limit(1))
                    .toList();
            return new Arrived(
                    rows.stream()
                            .map(row -> Long.valueOf(row.replaceAll("\\D", "")))
                            .toList(),
                    results.size() - statuses.size(),
                    statuses);
        }

        /** Each of so many files has come once, and nothing is left on the way. */
        void assertOnce(int files, Long... numbers) throws Exception {
            Arrived arrived = arrived();
            assertThat(arrived.rows).as(name).containsExactlyInAnyOrder(numbers);
            assertThat(arrived.errors).as(name).isEqualTo(files);
            // Camel's consumer brings a file again if it has not moved it, and the feed reports that.
            assertThat(arrived.statuses.stream()
                            .filter(status -> from != From.COMPONENT || !status.equals("duplicate")))
                    .as(name)
                    .isEqualTo(Collections.nCopies(files, "partial"));
            assertThat(Folders.names(outbox)).as(name).isEmpty();
            if (from == From.FOLDER || from == From.SFTP) {
                assertThat(Folders.names(inbox.resolve(".work"))).as(name).isEmpty();
                assertThat(Folders.names(inbox.resolve(".done"))).as(name).hasSize(files);
            }
        }
    }
}
