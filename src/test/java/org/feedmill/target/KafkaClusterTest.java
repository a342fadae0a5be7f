package org.feedmill.target;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.feedmill.testing.Command;
import org.feedmill.testing.Site;
import org.feedmill.testing.servers.KafkaBroker;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A cluster as operators run one: with logins, few rights, no topics on request, and short times for transactions. */
class KafkaClusterTest {
    private static final String PASSWORD = "Kafka-Quince-7";
    private static final String SHORT_TRANSACTIONS = "&additionalProperties.transaction.timeout.ms=60000";

    private static KafkaBroker kafka;

    private final String topic = "t" + UUID.randomUUID();

    @TempDir
    Path folder;

    private Site site;

    @BeforeAll
    static void startCluster() throws Exception {
        kafka = KafkaBroker.start(Map.of(
                "listener.security.protocol.map", "CONTROLLER:PLAINTEXT,DIRECT:PLAINTEXT,RELAYED:SASL_PLAINTEXT",
                "sasl.enabled.mechanisms", "PLAIN",
                "listener.name.relayed.plain.sasl.jaas.config",
                        "org.apache.kafka.common.security.plain.PlainLoginModule required user_mill=\"" + PASSWORD
                                + "\";",
                "authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
                "super.users", "User:ANONYMOUS",
                "auto.create.topics.enable", "false",
                "transaction.max.timeout.ms", "60000",
                "transactional.id.expiration.ms", "3000",
                "transaction.remove.expired.transaction.cleanup.interval.ms", "500"));
        kafka.admin()
                .createAcls(List.of(
                        right(ResourceType.TOPIC, "t", AclOperation.WRITE),
                        right(ResourceType.TOPIC, "t", AclOperation.READ),
                        right(ResourceType.GROUP, "feedmill-", AclOperation.READ),
                        right(ResourceType.TRANSACTIONAL_ID, "feedmill-", AclOperation.WRITE)))
                .all()
                .get();
    }

    private static AclBinding right(ResourceType type, String prefix, AclOperation operation) {
        return new AclBinding(
                new ResourcePattern(type, prefix, PatternType.PREFIXED),
                new AccessControlEntry("User:mill", "*", operation, AclPermissionType.ALLOW));
    }

    @AfterAll
    static void stopCluster() {
        kafka.close();
    }

    @BeforeEach
    void setUp() throws IOException {
        site = new Site(folder);
        kafka.createTopic(topic, 1, Map.of());
    }

    @AfterEach
    void tearDown() {
        site.close();
        kafka.up();
    }

    private static String uri(String name) {
        return "kafka:" + name + "?brokers=" + kafka.brokers()
                + "&securityProtocol=SASL_PLAINTEXT&saslAuthType=PLAIN&saslUsername=mill&saslPassword=RAW(" + PASSWORD
                + ")";
    }

    private List<String> values() {
        return kafka.readCommitted(topic).stream()
                .map(message -> new String(message.value(), UTF_8))
                .toList();
    }

    @Test
    void theLoginAndTheDocumentedRightsAreEnoughEvenForALostCommit() throws Exception {
        kafka.createTopic(topic + "-in", 1, Map.of());
        kafka.send(topic + "-in", "a.csv", "n\n1".getBytes(UTF_8), Map.of());
        site.feed(
                "numbers",
                "from: " + uri(topic + "-in") + "\nto: " + uri(topic) + SHORT_TRANSACTIONS + "&maxBlockMs=5000",
                Site.NUMBERS);
        site.heard.onceAt("recorded PREPARED", _ -> kafka.loseNextCommitReplyAndGoDown());
        int lost = kafka.repliesLost();
        site.start();
        Site.eventually().until(() -> kafka.repliesLost() > lost);
        site.heard.awaitFailure("a.csv");
        kafka.up();

        site.heard.awaitImport(1);

        assertThat(values()).containsExactly("{\"n\":1}");
    }

    @Test
    void aWrongPasswordIsToldAndNotShown() throws IOException {
        site.feed("to: " + uri(topic).replace(PASSWORD, "Wrong-Sloe-9"), Site.NUMBERS)
                .drop("a.csv", "n\n1");

        assertThat(site.runOnce().err())
                .contains("waits", "Invalid username or password")
                .doesNotContain("Sloe");
    }

    @Test
    void aBrokersShorterTransactionsAreToldWithTheOptionToSet() throws IOException {
        site.feed("to: " + uri(topic), Site.NUMBERS).drop("a.csv", "n\n1");

        assertThat(site.runOnce().err())
                .contains(
                        "waits", "900000", "transaction.max.timeout.ms", "additionalProperties.transaction.timeout.ms");

        assertThat(site.feed("to: " + uri(topic) + SHORT_TRANSACTIONS, Site.NUMBERS)
                        .runOnce()
                        .exit())
                .isZero();
        assertThat(values()).containsExactly("{\"n\":1}");
    }

    @Test
    void aMissingTopicIsNamed() throws IOException {
        List<String> targets = Stream.of(topic, topic + "-missing")
                .map(name -> "'" + uri(name) + SHORT_TRANSACTIONS + "&maxBlockMs=5000'")
                .toList();
        site.feed("to: " + targets, Site.NUMBERS).drop("a.csv", "n\n1");

        Command command = site.runOnce();

        assertThat(command.err()).contains("waits", "no topic " + topic + "-missing");
        assertThat(values()).isEmpty();
    }

    @Test
    void aFeedThatWasIdleUntilItsTransactionalIdExpiredGoesOnWithNoFault() throws Exception {
        site.feed("to: " + uri(topic) + SHORT_TRANSACTIONS + "&metadataMaxAgeMs=1000", Site.NUMBERS)
                .drop("a.csv", "n\n1");
        site.start();
        site.heard.awaitImport(1);
        Site.eventually()
                .until(() -> kafka.admin().listTransactions().all().get().isEmpty());

        site.drop("b.csv", "n\n2");
        site.heard.awaitImport(2);

        assertThat(site.heard.failures).isEmpty();
        assertThat(values()).containsExactly("{\"n\":1}", "{\"n\":2}");
    }
}
