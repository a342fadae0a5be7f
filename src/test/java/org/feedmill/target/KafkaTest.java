package org.feedmill.target;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.feedmill.testing.Book;
import org.feedmill.testing.Command;
import org.feedmill.testing.Packed;
import org.feedmill.testing.Site;
import org.feedmill.testing.servers.KafkaBroker;
import org.feedmill.testing.servers.Servers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KafkaTest {
    private static final String WORDS = "parser: {columns: [{name: n, type: integer}, {name: word}]}\n";

    private final KafkaBroker kafka = Servers.kafka();
    private final String topic = "t" + UUID.randomUUID();

    @TempDir
    Path folder;

    private Site site;

    @BeforeEach
    void setUp() throws IOException {
        site = new Site(folder);
    }

    @AfterEach
    void tearDown() {
        site.close();
        kafka.up();
    }

    private String uri(String suffix) {
        return "kafka:" + topic + suffix + "?brokers=" + kafka.brokers();
    }

    private List<String> values(String suffix) {
        return kafka.readCommitted(topic + suffix).stream()
                .map(message -> new String(message.value(), UTF_8))
                .toList();
    }

    private static String header(ConsumerRecord<String, byte[]> message, String name) {
        return new String(message.headers().lastHeader(name).value(), UTF_8);
    }

    @Test
    void eachRecordIsAMessageWithItsKeyAndHeaders() throws IOException {
        site.feed(
                "to: " + uri("") + "\nkey: word\nerrors: " + uri("-errors") + "\nreports: " + uri("-reports"),
                WORDS + "output: {format: json}");
        site.drop("ż.csv", "n,word\n1,żółć\nx,y\n2,\n");

        assertThat(site.runOnce().exit()).isZero();

        String id = site.idOf("partial");
        List<ConsumerRecord<String, byte[]>> messages = kafka.readCommitted(topic);
        assertThat(values("")).containsExactly("{\"n\":1,\"word\":\"żółć\"}", "{\"n\":2,\"word\":null}");
        assertThat(messages).extracting(ConsumerRecord::key).containsExactly("żółć", null);
        assertThat(Stream.of("FeedmillImportId", "FeedmillDataset", "FeedmillFileName", "FeedmillRecordId")
                        .map(name -> header(messages.get(1), name)))
                .containsExactly(id, "rows", "ż.csv", id + ":rows:2");
        assertThat(values("-errors")).singleElement().asString().contains("\"line\":3", "\"code\":\"bad-value\"");
        assertThat(values("-reports"))
                .singleElement()
                .asString()
                .contains("\"status\":\"partial\"")
                .hasLineCount(1);
        assertThat(site.path("in/.done/" + id + "/ż." + id + ".rejects.csv")).hasContent("n,word\nx,y");
    }

    @Test
    void aRecordOverTheTopicsLimitIsRejectedForEveryTarget() throws IOException {
        kafka.createTopic(topic, 1, Map.of("max.message.bytes", "5000"));
        site.feed("to: ['" + uri("") + "', 'file:~/out']\nerrors: file:~/errors", WORDS + "output: {format: csv}");
        String name = "ż".repeat(125) + ".csv";
        site.drop(
                name,
                IntStream.range(4100, 4400)
                        .mapToObj(n -> n + "," + "x".repeat(n) + "\n")
                        .collect(Collectors.joining("", "n,word\n", "1,a\n")));

        Command command = site.runOnce();

        assertThat(command.err()).isEmpty();
        assertThat(values(""))
                .hasSizeBetween(2, 300)
                .endsWith("1,a")
                .isEqualTo(site.contents("out").get(0).lines().skip(1).toList());
        assertThat(site.contents("errors").get(0).lines())
                .hasSize(301 - values("").size())
                .allSatisfy(error -> assertThat(error)
                        .contains("\"stage\":\"output\"", "\"code\":\"too-large\"", "max.message.bytes"));
    }

    @Test
    void theDatasetsOfAFileShareATransactionAndAHeldFileStopsNoOther() throws IOException {
        kafka.createTopic(topic + "-compact", 1, Map.of("cleanup.policy", "compact"));
        site.feed(
                "to: {a: '" + uri("") + "', b: '" + uri("-compact") + "'}\nkey: {b: word}",
                WORDS + "converter: [{dataset: a}, {dataset: b}]");
        site.drop("1.csv", "n,word\n1,\n");
        site.drop("2.csv", "n,word\n2,key\n");

        Command command = site.runOnce();

        assertThat(command.exit()).isEqualTo(1);
        assertThat(command.err()).contains("1.csv", "is held", "key");
        assertThat(values("")).containsExactly("{\"n\":2,\"word\":\"key\"}").isEqualTo(values("-compact"));
    }

    @ParameterizedTest
    @CsvSource({"--delivered,0", "--again,1"})
    void aCommitWhoseRecordsAreGoneIsHeldUntilAUserDecides(String decision, int sentAgain) throws Exception {
        site.feed("to: " + uri("") + "&maxBlockMs=2000", Site.NUMBERS).drop("a.csv", "n\n1");
        site.heard.onceAt("recorded PREPARED", feed -> kafka.loseNextCommitReplyAndGoDown());
        site.start();
        site.heard.awaitFailure("is down");
        Site.eventually().until(() -> values("").size() == 1);
        kafka.admin()
                .deleteRecords(Map.of(new TopicPartition(topic, 0), RecordsToDelete.beforeOffset(1)))
                .all()
                .get();
        kafka.up();

        assertThat(site.heard.awaitFailure("is held")).contains("It is not known whether");
        String id = site.idOf("held");
        assertThat(site.command("status", id).out()).contains("kafka:" + topic + ": unknown");
        assertThat(site.command("replay", id).exit()).isEqualTo(1);
        assertThat(site.command("replay", decision, id).exit()).isZero();

        assertThat(values("")).hasSize(sentAgain);
    }

    @Test
    void aMessageIsAFileOfAnyBytesAndARefusedOneIsSaved() throws Exception {
        site.feed("numbers", "from: " + uri("") + "\nto: file:~/out", Site.NUMBERS);
        kafka.send(
                topic, "ignored", Book.xlsx().row("n").row(1).bytes(), Map.of("FeedmillFileName", "../../book.xlsx"));
        kafka.send(topic, ".hidden.gz", Packed.gzip("n\n2".getBytes(UTF_8)), Map.of());
        kafka.send(topic, null, "wrong".getBytes(UTF_8), Map.of());
        kafka.send(topic, "twice", "n\n3".getBytes(UTF_8), Map.of());
        kafka.send(topic, "twice", "n\n3".getBytes(UTF_8), Map.of());

        Command command = site.runOnce();

        assertThat(command.out()).contains("] book.xlsx: delivered", "_.hidden.gz: delivered", topic + "-0-2: refused");
        assertThat(site.contents("out")).containsExactly("{\"n\":2}\n", "{\"n\":1}\n", "{\"n\":3}\n", "{\"n\":3}\n");
        assertThat(site.path("data/feedmill/inputs/numbers/.refused/" + site.idOf("refused") + "/" + topic + "-0-2"))
                .hasContent("wrong");
        assertThat(kafka.admin()
                        .listConsumerGroupOffsets("feedmill-numbers")
                        .partitionsToOffsetAndMetadata()
                        .get()
                        .get(new TopicPartition(topic, 0))
                        .offset())
                .isEqualTo(5);
        site.feed("numbers", "from: " + uri("") + "&groupId=" + topic + "\nto: file:~/out", Site.NUMBERS)
                .runOnce();
        assertThat(site.names("out")).as("after the offsets were lost").hasSize(4);
    }

    @Test
    void twoInstancesShareAGroup() throws Exception {
        kafka.createTopic(topic, 4, Map.of());
        String ledger =
                "ledger: " + Servers.postgres().directUrl(Servers.postgres().createDatabase());
        String feed = "from: " + uri("") + "&heartbeatIntervalMs=300\nto: " + uri("-out");
        try (Site second = new Site(folder.resolve("second"))) {
            site.settings(ledger).feed(topic, feed, Site.NUMBERS).start();
            second.settings(ledger).feed(topic, feed, Site.NUMBERS).start();
            AtomicInteger sent = new AtomicInteger();

            Site.eventually().until(() -> {
                kafka.send(topic, "f" + sent.incrementAndGet(), ("n\n" + sent).getBytes(UTF_8), Map.of());
                return site.heard.reports.size() > 5 && second.heard.reports.size() > 5;
            });

            Site.eventually().until(() -> site.heard.reports.size() + second.heard.reports.size() >= sent.get());
            assertThat(values("-out")).hasSize(sent.get()).doesNotHaveDuplicates();
        }
    }

    @Test
    void aRefusedMessageHoldsTheImportWhereverItStandsInItsBatch() throws IOException {
        kafka.createTopic(topic, 1, Map.of("cleanup.policy", "compact"));
        site.feed("to: " + uri("") + "&lingerMs=5000\nkey: word", WORDS).drop("a.csv", "n,word\n1,key\n2,\n3,key");

        assertThat(site.runOnce().err()).contains("is held", "without key");
        assertThat(values("")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "gzip", "lz4", "zstd"})
    void theLargestRecordThatIsAcceptedFitsWithTheLongestHeaders(String codec) throws IOException {
        int limit = 1_000_000;
        kafka.createTopic(topic, 1, Map.of("max.message.bytes", String.valueOf(limit)));
        byte[] noise = new byte[limit];
        new Random(1).nextBytes(noise);
        String text = Base64.getEncoder().encodeToString(noise);
        site.feed(
                "to: " + uri("") + "&compressionCodec=" + codec,
                "parser: {columns: [{name: word}]}\nconverter: [{dataset: " + "d".repeat(64)
                        + "}]\noutput: {format: csv}");
        site.drop(
                text.substring(0, 240).replace('/', '_') + ".csv",
                "word\n" + text.substring(0, limit - 790) + "\n" + text.substring(0, limit - 700));

        assertThat(site.runOnce().err()).isEmpty();
        assertThat(values("")).singleElement().asString().hasSize(limit - 790);
    }

    @Test
    void aRaisedLimitOfTheTopicCountsWithoutARestart() throws Exception {
        kafka.createTopic(topic, 1, Map.of("max.message.bytes", "5000"));
        site.feed("to: " + uri("") + "&metadataMaxAgeMs=100", WORDS).start();
        site.drop("a.csv", "n,word\n1,a\n2," + "x".repeat(6000));
        assertThat(site.heard.awaitImport(1).rows().rejected()).isEqualTo(1);

        kafka.admin()
                .incrementalAlterConfigs(Map.of(
                        new ConfigResource(ConfigResource.Type.TOPIC, topic),
                        List.of(new AlterConfigOp(
                                new ConfigEntry("max.message.bytes", "9000"), AlterConfigOp.OpType.SET))))
                .all()
                .get();

        Site.eventually().until(() -> {
            int next = site.heard.reports.size() + 1;
            site.drop(next + ".csv", "n,word\n" + next + "," + "x".repeat(6000));
            return site.heard.awaitImport(next).rows().accepted() == 1;
        });
        assertThat(values("")).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            to   | maxInFlightRequest=6                                   | at most 5
            to   | requestTimeoutMs=200000                                | deliveryTimeoutMs
            from | groupRemoteAssignor=uniform                            | group.remote.assignor cannot be set
            """)
    void optionsThatDoNotGoTogetherStopTheStart(String key, String option, String words) throws IOException {
        String other = key.equals("to") ? "from: file:~/in" : "to: file:~/out";

        Command command = site.feed("numbers", other + "\n" + key + ": " + uri("") + "&" + option, Site.NUMBERS)
                .runOnce();

        assertThat(command.exit()).isEqualTo(2);
        assertThat(command.err()).contains("feed.yaml", words);
    }

    @Test
    void kerberosIsToldWhereItsSettingsAre() throws IOException {
        Properties before = (Properties) System.getProperties().clone();
        try {
            site.feed("to: " + uri("") + "&kerberosConfigLocation=~/krb5.conf", Site.NUMBERS)
                    .runOnce();

            assertThat(System.getProperty("java.security.krb5.conf"))
                    .isEqualTo(site.path("krb5.conf").toString());
        } finally {
            System.setProperties(before);
        }
    }

    @Test
    void aCommitInATopicThatWasMadeAnewIsHeld() throws Exception {
        site.feed("to: " + uri("") + "&maxBlockMs=5000", Site.NUMBERS).drop("a.csv", "n\n1");
        site.heard.onceAt("recorded PREPARED", _ -> kafka.loseNextCommitReplyAndGoDown());
        site.start();
        Site.eventually().until(() -> values("").size() == 1);
        kafka.admin().deleteTopics(List.of(topic)).all().get();
        kafka.createTopic(topic, 1, Map.of());
        site.heard.awaitFailure("is down");
        kafka.up();

        assertThat(site.heard.awaitFailure("is held")).contains("It is not known whether");
    }

    @Test
    void aTombstoneIsRefusedAsAnEmptyFileAndPassed() throws Exception {
        site.feed("numbers", "from: " + uri("") + "&groupId=" + topic + "\nto: file:~/out", Site.NUMBERS);
        kafka.send(topic, "a.csv", null, Map.of());
        kafka.send(topic, "b.csv", "n\n1".getBytes(UTF_8), Map.of());

        assertThat(site.runOnce().out()).contains("a.csv: refused", "b.csv: delivered");
        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "consumer"})
    void anImportThatOutlastsThePollIntervalIsDeliveredOnce(String protocol) throws Exception {
        site.feed(
                "numbers",
                "from: " + uri("") + "&maxPollIntervalMs=3000&groupProtocol=" + protocol + "&groupId=" + topic
                        + "\nto: file:~/out",
                Site.NUMBERS);
        kafka.send(topic, "a.csv", "n\n1".getBytes(UTF_8), Map.of());
        kafka.send(topic, "b.csv", "n\n2".getBytes(UTF_8), Map.of());
        site.heard.onceAt(
                "converted",
                _ -> Site.eventually()
                        .until(() -> kafka.admin()
                                .describeConsumerGroups(List.of(topic))
                                .all()
                                .get()
                                .get(topic)
                                .members()
                                .isEmpty()));
        site.start();

        Site.eventually()
                .untilAsserted(() -> assertThat(kafka.admin()
                                .listConsumerGroupOffsets(topic)
                                .partitionsToOffsetAndMetadata()
                                .get()
                                .values())
                        .extracting(OffsetAndMetadata::offset)
                        .containsExactly(2L));

        assertThat(site.heard.failures).isEmpty();
        assertThat(site.contents("out")).containsExactly("{\"n\":1}\n", "{\"n\":2}\n");
    }
}
