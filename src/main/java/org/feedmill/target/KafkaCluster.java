package org.feedmill.target;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.feedmill.deliver.Headers;
import org.feedmill.deliver.HoldException;
import org.feedmill.store.DownException;

/** What a {@link KafkaSink} asks of its cluster beside sending: limits, fences, and the fate of a transaction. */
final class KafkaCluster {
    private static final Duration POLL = Duration.ofMillis(100);

    /** The last record of a transaction. It can be read as committed only if all of them can. */
    record Witness(String topic, int partition, long offset, String recordId) {
        static Witness parse(String token) {
            String[] parts = token.split(" ", 4);
            return new Witness(parts[0], Integer.parseInt(parts[1]), Long.parseLong(parts[2]), parts[3]);
        }

        @Override
        public String toString() {
            return topic + " " + partition + " " + offset + " " + recordId;
        }
    }

    private final String name;
    private final Map<String, Object> settings;

    KafkaCluster(String name, Map<String, Object> settings) {
        this.name = name;
        this.settings = settings;
    }

    private long number(String setting) {
        return Long.parseLong(String.valueOf(settings.get(setting)));
    }

    private Duration patience() {
        return Duration.ofMillis(number(ProducerConfig.MAX_BLOCK_MS_CONFIG));
    }

    Duration transactionTimeout() {
        return Duration.ofMillis(number(ProducerConfig.TRANSACTION_TIMEOUT_CONFIG));
    }

    /** The bytes that a batch for each topic may have. Where a topic's own limit cannot be read, the client's stands. */
    Map<String, Integer> largestBatches(Set<String> topics) throws DownException {
        int ofClient = (int)
                Math.min(number(ProducerConfig.MAX_REQUEST_SIZE_CONFIG), number(ProducerConfig.BUFFER_MEMORY_CONFIG));
        Map<String, Object> own = connection();
        own.put(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, (int)
                patience().toMillis());
        own.put(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, (int) patience().toMillis());
        Map<String, Integer> limits = new HashMap<>();
        try (Admin admin = Admin.create(own)) {
            for (String topic : topics) {
                limits.put(topic, Math.min(ofClient, limitOf(topic, admin)));
            }
            return limits;
        } catch (KafkaException e) {
            throw DownException.of(name, e);
        }
    }

    private static int limitOf(String topic, Admin admin) {
        ConfigResource resource = new ConfigResource(ConfigResource.Type.TOPIC, topic);
        try {
            return Integer.parseInt(requireNonNull(
                            replyOf(admin.describeConfigs(List.of(resource)).all())
                                    .get(resource))
                    .get(TopicConfig.MAX_MESSAGE_BYTES_CONFIG)
                    .value());
        } catch (AuthorizationException | UnknownTopicOrPartitionException e) {
            return Integer.MAX_VALUE;
        }
    }

    /** A producer with this id. The cluster has ended any earlier one's transaction, and takes no more from that. */
    KafkaProducer<byte[], byte[]> fence(String transactionalId, int largestBatch) throws DownException {
        Map<String, Object> own = new HashMap<>(settings);
        own.put(ProducerConfig.TRANSACTIONAL_ID_CONFIG, transactionalId);
        own.put(ProducerConfig.BATCH_SIZE_CONFIG, (int)
                Math.min(number(ProducerConfig.BATCH_SIZE_CONFIG), largestBatch));
        KafkaProducer<byte[], byte[]> producer = null;
        try {
            producer = new KafkaProducer<>(own, new ByteArraySerializer(), new ByteArraySerializer());
            producer.initTransactions();
            return producer;
        } catch (KafkaException e) {
            if (producer != null) {
                producer.close(Duration.ZERO);
            }
            throw DownException.of(name, e);
        }
    }

    /** Whether a fenced transaction was committed. */
    boolean hasCommitted(Witness witness) throws IOException {
        try {
            if (isThere(witness, IsolationLevel.READ_COMMITTED)) {
                return true;
            }
            // Compaction also takes records away, committed ones too.
            if (isThere(witness, IsolationLevel.READ_UNCOMMITTED)) {
                return false;
            }
        } catch (OffsetOutOfRangeException e) {
            // The log starts after it, or is another.
        } catch (AuthorizationException e) {
            throw HoldException.unknownOutcome(name, "Feedmill may not read the topic " + witness.topic);
        } catch (KafkaException e) {
            throw DownException.of(name, e);
        }
        throw HoldException.unknownOutcome(
                name,
                "its last record, " + witness.recordId + ", is no longer at offset " + witness.offset + " of "
                        + witness.topic + "-" + witness.partition);
    }

    private boolean isThere(Witness witness, IsolationLevel isolation) throws DownException {
        Map<String, Object> own = connection();
        own.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, isolation.toString());
        own.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "none");
        own.put(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, (int) POLL.toMillis());
        TopicPartition partition = new TopicPartition(witness.topic, witness.partition);
        try (KafkaConsumer<byte[], byte[]> consumer =
                new KafkaConsumer<>(own, new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
            if (consumer.partitionsFor(witness.topic, patience()).size() <= witness.partition) {
                return false;
            }
            consumer.assign(List.of(partition));
            consumer.seek(partition, witness.offset);
            long began = System.nanoTime();
            // An empty poll proves nothing.
            while (System.nanoTime() - began < patience().toNanos()) {
                List<ConsumerRecord<byte[], byte[]>> records =
                        consumer.poll(POLL).records(partition);
                if (consumer.position(partition) > witness.offset) {
                    return !records.isEmpty() && isWitness(records.get(0), witness);
                }
            }
        }
        throw new DownException(
                name + " cannot yet tell whether it has the import, as it is slow or an earlier transaction is open on "
                        + partition,
                null);
    }

    private static boolean isWitness(ConsumerRecord<byte[], byte[]> record, Witness witness) {
        Header id = record.headers().lastHeader(Headers.RECORD_ID);
        return record.offset() == witness.offset
                && id != null
                && witness.recordId.equals(new String(id.value(), UTF_8));
    }

    /** The settings that any client of the cluster needs, without those of a producer. */
    private Map<String, Object> connection() {
        Map<String, Object> shared = new HashMap<>(settings);
        shared.keySet()
                .removeIf(key -> ProducerConfig.configNames().contains(key)
                        && !AdminClientConfig.configNames().contains(key));
        shared.remove(AdminClientConfig.RETRIES_CONFIG);
        return shared;
    }

    static <T> T replyOf(Future<T> reply) {
        try {
            return reply.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof KafkaException known ? known : new KafkaException(e.getCause());
        } catch (InterruptedException e) {
            throw new InterruptException(e);
        }
    }
}
