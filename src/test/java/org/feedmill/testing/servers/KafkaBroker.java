package org.feedmill.testing.servers;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListTransactionsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TransactionState;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;

/** A real Kafka broker. Its clients go through a {@link Relay}, but the methods here work while that is down. */
public final class KafkaBroker implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final int LARGEST_MESSAGE_BYTES = 30 << 20;

    private final ServerFolder folder;
    private final Relay relay;
    private final KafkaNode node;
    private final String directBrokers;
    private final Admin admin;
    private final KafkaProducer<String, byte[]> producer;

    private KafkaBroker(Map<String, String> ownSettings) throws Exception {
        folder = ServerFolder.create("kafka");
        List<Integer> ports = Loopback.freePorts(3);
        relay = Relay.to(ports.get(2));
        node = new KafkaNode(
                folder.path(),
                new KafkaNode.Ports(ports.get(0), ports.get(1), ports.get(2), relay.port()),
                ownSettings);
        directBrokers = Loopback.HOST + ":" + ports.get(1);
        admin = Admin.create(Map.of(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, directBrokers));
        Map<String, Object> settings = Map.of(
                ProducerConfig.BOOTSTRAP_SERVERS_CONFIG, directBrokers,
                ProducerConfig.LINGER_MS_CONFIG, 0,
                ProducerConfig.MAX_REQUEST_SIZE_CONFIG, LARGEST_MESSAGE_BYTES);
        producer = new KafkaProducer<>(settings, new StringSerializer(), new ByteArraySerializer());
    }

    public static KafkaBroker start() {
        return start(Map.of());
    }

    /** With other settings than the usual. The listener behind the relay is {@code RELAYED}. */
    public static KafkaBroker start(Map<String, String> ownSettings) {
        try {
            return new KafkaBroker(ownSettings);
        } catch (Exception e) {
            throw new IllegalStateException("Kafka did not start.", e);
        }
    }

    /** The relay's address. */
    public String brokers() {
        return Loopback.HOST + ":" + relay.port();
    }

    public void down() {
        relay.down();
    }

    public void up() {
        relay.up();
    }

    /** The next commit of a transaction takes effect, but its reply is lost. The Java client asks again by itself. */
    public void loseNextCommitReply() {
        relay.loseNextReplyTo(KafkaRequests::isCommit);
    }

    /** As {@link #loseNextCommitReply}, and then stays down until {@link #up}. */
    public void loseNextCommitReplyAndGoDown() {
        relay.loseNextReplyToAndGoDown(KafkaRequests::isCommit);
    }

    /** The count since the broker started. */
    public int repliesLost() {
        return relay.repliesLost();
    }

    /** Returns when every partition has its leader. */
    public void createTopic(String name, int partitions, Map<String, String> configs) {
        NewTopic topic = new NewTopic(name, partitions, (short) 1).configs(configs);
        await(admin.createTopics(List.of(topic)).all());
        Map<TopicPartition, OffsetSpec> ends = IntStream.range(0, partitions)
                .boxed()
                .collect(Collectors.toMap(number -> new TopicPartition(name, number), number -> OffsetSpec.latest()));
        Waiting.until("the leaders of " + name, PATIENCE, () -> hasOffsets(ends));
    }

    /** Returns when the broker has the message. */
    public void send(String topic, @Nullable String key, byte @Nullable [] value, Map<String, String> headers) {
        ProducerRecord<String, byte[]> record = new ProducerRecord<>(topic, key, value);
        headers.forEach((name, text) -> record.headers().add(name, text.getBytes(StandardCharsets.UTF_8)));
        await(producer.send(record));
    }

    /** All up to the last stable offset, and nothing for an unknown topic. */
    public List<ConsumerRecord<String, byte[]>> readCommitted(String topic) {
        List<ConsumerRecord<String, byte[]>> records = new ArrayList<>();
        forEachCommitted(topic, records::add);
        return records;
    }

    /** As {@link #readCommitted}, without holding the records. */
    public void forEachCommitted(String topic, Consumer<ConsumerRecord<String, byte[]>> reader) {
        // The broker answers a commit before it writes the markers that let a reader see it.
        Waiting.until("the markers of ended transactions", PATIENCE, () -> !isEndingATransaction());
        try (CommittedReader committed = new CommittedReader(directBrokers)) {
            committed.read(topic, reader);
        }
    }

    /** Shared: do not close it. */
    public Admin admin() {
        return admin;
    }

    @Override
    public void close() {
        try (folder;
                node;
                relay) {
            producer.close(Duration.ZERO);
            admin.close(Duration.ZERO);
        }
    }

    private boolean hasOffsets(Map<TopicPartition, OffsetSpec> offsets) {
        try {
            await(admin.listOffsets(offsets).all());
            return true;
        } catch (IllegalStateException e) {
            if (e.getCause() instanceof RetriableException) {
                return false;
            }
            throw e;
        }
    }

    private boolean isEndingATransaction() {
        ListTransactionsOptions ending = new ListTransactionsOptions()
                .filterStates(List.of(TransactionState.PREPARE_COMMIT, TransactionState.PREPARE_ABORT));
        return !await(admin.listTransactions(ending).all()).isEmpty();
    }

    private static <T> T await(Future<T> answer) {
        try {
            return answer.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            throw new IllegalStateException("Kafka refused a request.", e.getCause());
        } catch (TimeoutException e) {
            throw new IllegalStateException("Kafka did not answer.", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while waiting for Kafka.", e);
        }
    }
}
