package org.feedmill.target;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.Future;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.InvalidRecordException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InvalidTopicException;
import org.apache.kafka.common.errors.RecordBatchTooLargeException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.feedmill.sink.Address;
import org.feedmill.sink.Headers;
import org.feedmill.sink.HoldException;
import org.feedmill.sink.Parcel;
import org.feedmill.sink.Shipment;
import org.feedmill.sink.Sink;
import org.feedmill.sink.UnclearException;
import org.feedmill.store.DownException;
import org.jspecify.annotations.Nullable;

/** The topics of one cluster, which get a message for each record, in one transaction for each shipment. */
public final class KafkaSink implements Sink {
    /** What the headers, and Kafka's own framing, may add to a key and value. */
    private static final int OVERHEAD = 768;

    private static final int MOST_TIMEOUTS = 2;
    private static final Duration CLOSING = Duration.ofSeconds(2);

    private final String name;
    private final KafkaCluster cluster;
    private final String transactionalId;
    private final Set<String> topics = new HashSet<>();
    private final Map<String, Integer> limits = new HashMap<>();
    private @Nullable KafkaProducer<byte[], byte[]> producer;
    private long openedAt;

    /** The settings are the client's. The sink's transactional id starts with the prefix, and no other sink ever has it. */
    public KafkaSink(String name, Map<String, Object> settings, String prefix) {
        this.name = name;
        this.cluster = new KafkaCluster(name, settings);
        this.transactionalId = prefix + "-" + UUID.randomUUID();
    }

    public Address addressOf(String topic) {
        topics.add(topic);
        return new Address(this, topic);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Form form() {
        return Form.MESSAGES;
    }

    @Override
    public boolean delaysReaders() {
        return true;
    }

    @Override
    public void open() throws IOException {
        // The topics' limits may have changed, and brokers forget a transactional id that has long been idle.
        if (System.nanoTime() - openedAt > cluster.metadataAge().toNanos()) {
            close();
        }
        if (producer == null) {
            limits.putAll(cluster.largestBatches(topics));
            producer = cluster.fence(transactionalId, Collections.min(limits.values()));
            openedAt = System.nanoTime();
        }
    }

    @Override
    public int mostBytes(String topic) {
        return requireNonNull(limits.get(topic)) - OVERHEAD;
    }

    @Override
    public String ticket(Shipment shipment) {
        return transactionalId;
    }

    @Override
    public Prepared prepare(Shipment shipment) throws IOException {
        Transaction transaction = new Transaction(requireNonNull(producer));
        long began = System.nanoTime();
        boolean isPrepared = false;
        try {
            transaction.send(shipment);
            isPrepared = true;
            return transaction;
        } catch (KafkaException | IllegalStateException e) {
            Duration taken = Duration.ofNanos(System.nanoTime() - began);
            // This waits for the callbacks, of which a later one may have the cause.
            transaction.close();
            throw explain(Objects.requireNonNullElse(transaction.fault, e), transaction.lastTopic, taken);
        } finally {
            if (!isPrepared) {
                transaction.close();
            }
        }
    }

    private IOException explain(Exception fault, String lastTopic, Duration taken) {
        Throwable root = ExceptionUtils.getRootCause(fault);
        if (root instanceof RecordTooLargeException || root instanceof RecordBatchTooLargeException) {
            return new HoldException(name
                    + " refuses a message for its size. Raise the topic's max.message.bytes, or set maxRequestSize in the"
                    + " URI to that limit so that such rows are rejected, and replay it.");
        }
        if (root instanceof InvalidRecordException || root instanceof InvalidTopicException) {
            return new HoldException(
                    name + " refuses it: " + root.getMessage() + " Mend the topic or the feed's key, and replay it.");
        }
        if (root instanceof UnknownTopicOrPartitionException) {
            return new DownException(name + " has no topic " + lastTopic + " yet", fault);
        }
        if (taken.compareTo(cluster.transactionTimeout()) >= 0) {
            return new UnclearException(
                    "It took longer to send to " + name + " than a transaction may last. Raise "
                            + ProducerConfig.TRANSACTION_TIMEOUT_CONFIG
                            + " in the URI's additionalProperties and the brokers' "
                            + KafkaCluster.BROKERS_LONGEST_TRANSACTION + ".",
                    null,
                    MOST_TIMEOUTS);
        }
        return DownException.of(name, fault);
    }

    @Override
    public void abort(String ticket) throws IOException {
        if (ticket.equals(transactionalId)) {
            // Every fault has closed the producer, and the next one with this id aborts what that left.
            open();
        } else {
            cluster.fence(ticket, OVERHEAD).close(Duration.ZERO);
        }
    }

    @Override
    public boolean resolve(String ticket, String token) throws IOException {
        abort(ticket);
        return token.isEmpty() || cluster.hasCommitted(KafkaWitness.parse(token));
    }

    @Override
    public String describe(Address address, Parcel parcel) {
        return parcel.name() + " in kafka:" + address.place();
    }

    @Override
    public void close() {
        KafkaProducer<byte[], byte[]> closing = producer;
        producer = null;
        if (closing != null) {
            // Given time, it aborts an open transaction, which frees the readers at once.
            closing.close(CLOSING);
        }
    }

    private final class Transaction implements Prepared, Callback {
        private final KafkaProducer<byte[], byte[]> kafka;
        private volatile @Nullable Exception fault;
        private @Nullable Future<RecordMetadata> last;
        private String lastId = "";
        private String lastTopic = "";
        private long number;
        private String token = "";
        private boolean isCommitted;

        Transaction(KafkaProducer<byte[], byte[]> kafka) {
            this.kafka = kafka;
        }

        void send(Shipment shipment) throws IOException {
            kafka.beginTransaction();
            for (Shipment.Item item : shipment.items()) {
                send(item.address().place(), item.parcel());
            }
            kafka.flush();
            requireNoFault();
            if (last != null) {
                RecordMetadata stored = KafkaCluster.replyOf(last);
                token = new KafkaWitness(
                                new TopicPartition(stored.topic(), stored.partition()), stored.offset(), lastId)
                        .token();
            }
        }

        private void send(String topic, Parcel parcel) throws IOException {
            List<Header> headers = new ArrayList<>();
            new TreeMap<>(parcel.headers())
                    .forEach((key, value) -> headers.add(new RecordHeader(key, value.getBytes(UTF_8))));
            number = 0;
            parcel.forEachMessage((key, value) -> {
                requireNoFault();
                lastTopic = topic;
                lastId = parcel.recordId(++number);
                ProducerRecord<byte[], byte[]> message = new ProducerRecord<>(topic, null, key, value, headers);
                message.headers().add(Headers.RECORD_ID, lastId.getBytes(UTF_8));
                last = kafka.send(message, this);
            });
        }

        @Override
        public void onCompletion(RecordMetadata stored, @Nullable Exception cause) {
            // The other records of a refused batch get a fault that says nothing.
            if (cause != null && (fault == null || cause instanceof InvalidRecordException)) {
                fault = cause;
            }
        }

        private void requireNoFault() {
            if (fault != null) {
                throw new KafkaException(fault);
            }
        }

        @Override
        public String token(Shipment sole) {
            return token;
        }

        @Override
        public void commit() throws IOException {
            try {
                kafka.commitTransaction();
                isCommitted = true;
            } catch (KafkaException | IllegalStateException e) {
                throw DownException.of(name, e);
            }
        }

        @Override
        public void close() {
            if (!isCommitted) {
                KafkaSink.this.close();
            }
        }
    }
}
