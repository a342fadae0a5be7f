package org.feedmill.target;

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
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.feedmill.sink.HoldException;
import org.feedmill.store.DownException;

/** What a {@link KafkaSink} asks of its cluster beside sending: limits, fences, and the fate of a transaction. */
final class KafkaCluster {
    static final String BROKERS_LONGEST_TRANSACTION = "transaction.max.timeout.ms";

    private static final Duration POLL = Duration.ofMillis(100);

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

    /** How long the client trusts what it has learnt of the cluster. */
    Duration metadataAge() {
        return Duration.ofMillis(number(ProducerConfig.METADATA_MAX_AGE_CONFIG));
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
        } catch (AuthorizationException | UnknownTopicOrPartitionException _) {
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
            // The client gives this fault no class of its own.
            if (DownException.reason(e).contains(BROKERS_LONGEST_TRANSACTION)) {
                throw new DownException(
                        name + " allows no transaction of "
                                + transactionTimeout().toMillis()
                                + " ms. Set additionalProperties." + ProducerConfig.TRANSACTION_TIMEOUT_CONFIG
                                + " in the URI to the brokers' " + BROKERS_LONGEST_TRANSACTION + ", or raise that.",
                        e);
            }
            throw DownException.of(name, e);
        }
    }

    /** Whether a fenced transaction was committed. */
    boolean hasCommitted(KafkaWitness witness) throws IOException {
        try (KafkaConsumer<byte[], byte[]> committed = reader(IsolationLevel.READ_COMMITTED);
                KafkaConsumer<byte[], byte[]> all = reader(IsolationLevel.READ_UNCOMMITTED)) {
            if (logReaches(witness, all)) {
                if (finds(witness, committed)) {
                    return true;
                }
                // Compaction also takes records away, committed ones too.
                if (finds(witness, all)) {
                    return false;
                }
            }
        } catch (OffsetOutOfRangeException _) {
            // The log starts after it.
        } catch (AuthorizationException _) {
            throw HoldException.unknownOutcome(name, "Feedmill may not read the topic " + witness.topic());
        } catch (KafkaException e) {
            throw DownException.of(name, e);
        }
        throw HoldException.unknownOutcome(
                name,
                "its last record, " + witness.recordId() + ", is no longer at offset " + witness.offset() + " of "
                        + witness.partition());
    }

    private KafkaConsumer<byte[], byte[]> reader(IsolationLevel isolation) {
        Map<String, Object> own = connection();
        own.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, isolation.toString());
        own.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "none");
        own.put(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, (int) POLL.toMillis());
        // In a group, it would commit its offset.
        own.remove(ConsumerConfig.GROUP_ID_CONFIG);
        return new KafkaConsumer<>(own, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    /** A topic that was made anew may end just before the witness, where a reader would wait for ever. */
    private boolean logReaches(KafkaWitness witness, KafkaConsumer<byte[], byte[]> reader) {
        TopicPartition partition = witness.partition();
        return reader.partitionsFor(witness.topic(), patience()).size() > partition.partition()
                && requireNonNull(reader.endOffsets(List.of(partition), patience())
                                .get(partition))
                        > witness.offset();
    }

    private boolean finds(KafkaWitness witness, KafkaConsumer<byte[], byte[]> reader) throws DownException {
        TopicPartition partition = witness.partition();
        reader.assign(List.of(partition));
        reader.seek(partition, witness.offset());
        long began = System.nanoTime();
        // An empty poll proves nothing.
        while (System.nanoTime() - began < patience().toNanos()) {
            List<ConsumerRecord<byte[], byte[]>> records = reader.poll(POLL).records(partition);
            if (reader.position(partition) > witness.offset()) {
                return !records.isEmpty() && witness.is(records.getFirst());
            }
        }
        throw new DownException(
                name + " cannot yet tell whether it has the import, as it is slow or an earlier transaction is open on "
                        + partition,
                null);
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
