package org.feedmill.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.serialization.StringSerializer;
import org.feedmill.testing.servers.KafkaBroker;
import org.feedmill.testing.servers.Servers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class KafkaBrokerTest {
    private final KafkaBroker kafka = Servers.kafka();
    private final int lostBefore = kafka.repliesLost();

    @AfterEach
    void comeBack() {
        kafka.up();
    }

    @Test
    void losesTheReplyOfACommitButNotOfAnAbort() throws Exception {
        try (KafkaProducer<String, String> producer = producer("broker-retry")) {
            kafka.loseNextCommitReply();
            begin(producer, "broker-retry", "aborted");
            producer.abortTransaction();
            assertThat(kafka.repliesLost()).isEqualTo(lostBefore);

            begin(producer, "broker-retry", "committed");
            producer.commitTransaction();
        }

        assertThat(kafka.repliesLost()).isEqualTo(lostBefore + 1);
        assertThat(values("broker-retry")).containsExactly("committed");
    }

    @Test
    void leavesAClientInDoubtAboutACommitThatTookEffect() throws Exception {
        KafkaProducer<String, String> producer = producer("broker-doubt");
        try {
            begin(producer, "broker-doubt", "committed");
            assertThat(values("broker-doubt")).isEmpty();
            kafka.loseNextCommitReplyAndGoDown();

            assertThatThrownBy(producer::commitTransaction).isInstanceOf(TimeoutException.class);
        } finally {
            producer.close(Duration.ZERO);
        }

        assertThat(kafka.repliesLost()).isEqualTo(lostBefore + 1);
        assertThat(values("broker-doubt")).containsExactly("committed");
    }

    @Test
    void sendsAndReadsWhileTheRelayIsDown() {
        kafka.down();
        assertThat(values("broker-direct")).isEmpty();

        kafka.send("broker-direct", null, "one".getBytes(UTF_8), Map.of("name", "a.csv"));

        assertThat(kafka.readCommitted("broker-direct")).singleElement().satisfies(record -> {
            assertThat(record.value()).asString(UTF_8).isEqualTo("one");
            assertThat(record.headers().lastHeader("name").value())
                    .asString(UTF_8)
                    .isEqualTo("a.csv");
        });
    }

    private KafkaProducer<String, String> producer(String topic) {
        kafka.createTopic(topic, 2, Map.of());
        Map<String, Object> settings =
                Map.of("bootstrap.servers", kafka.brokers(), "transactional.id", topic, "max.block.ms", 5000);
        KafkaProducer<String, String> producer =
                new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
        producer.initTransactions();
        return producer;
    }

    private static void begin(KafkaProducer<String, String> producer, String topic, String value) throws Exception {
        producer.beginTransaction();
        producer.send(new ProducerRecord<>(topic, value)).get();
    }

    private List<String> values(String topic) {
        return kafka.readCommitted(topic).stream()
                .map(record -> new String(record.value(), UTF_8))
                .toList();
    }
}
