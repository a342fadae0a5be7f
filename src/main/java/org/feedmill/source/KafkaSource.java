package org.feedmill.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.CommitFailedException;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.feedmill.deliver.Feed;
import org.feedmill.deliver.Offer;
import org.feedmill.deliver.Progress;
import org.feedmill.deliver.Recipe;
import org.feedmill.deliver.Source;
import org.feedmill.engine.ImportIds;
import org.feedmill.sink.Headers;
import org.feedmill.store.DownException;
import org.feedmill.value.Hashes;
import org.jspecify.annotations.Nullable;

/** Topics in which one message is one file. An offset is committed once its import is finished, or is saved and set aside. */
public final class KafkaSource implements Source {
    private static final Duration POLL = Duration.ofMillis(100);
    private static final Duration PATIENCE = Duration.ofSeconds(15);
    private static final Duration CLOSING = Duration.ofSeconds(2);
    private static final List<String> NAME_HEADERS = List.of(Headers.FILE_NAME, "CamelFileName");

    private final String name;
    private final List<String> topics;
    private final Map<String, Object> settings;
    private final Deque<ConsumerRecord<byte[], byte[]>> fetched = new ArrayDeque<>();
    private @Nullable KafkaConsumer<byte[], byte[]> consumer;
    private boolean hasJoined;

    /** The settings are the client's, and must turn its own commits off. */
    public KafkaSource(String name, List<String> topics, Map<String, Object> settings) {
        this.name = name;
        this.topics = topics;
        this.settings = settings;
    }

    @Override
    public boolean poll(Feed feed) throws IOException {
        try {
            KafkaConsumer<byte[], byte[]> kafka = connected();
            // Polls go on while an import waits, as the group drops a member that makes none.
            if (fetched.isEmpty()) {
                kafka.resume(kafka.paused());
            } else {
                kafka.pause(kafka.assignment());
            }
            kafka.poll(POLL).forEach(fetched::add);
            while (!fetched.isEmpty() && !feed.stop().isAsked()) {
                ConsumerRecord<byte[], byte[]> message = fetched.getFirst();
                Progress progress = feed.offer(offerOf(message, feed.recipe()));
                if (progress == Progress.WAITING || progress == Progress.PENDING) {
                    return false;
                }
                fetched.removeFirst();
                commit(kafka, message);
            }
            return feed.stop().isAsked() || isBehind(kafka);
        } catch (KafkaException e) {
            close();
            throw DownException.of(name, e);
        }
    }

    private boolean isBehind(KafkaConsumer<byte[], byte[]> kafka) {
        if (!hasJoined) {
            // Polls say nothing of a cluster that is down.
            kafka.listTopics(PATIENCE);
            return true;
        }
        return kafka.endOffsets(kafka.assignment(), PATIENCE).entrySet().stream()
                .anyMatch(end -> kafka.position(end.getKey(), PATIENCE) < end.getValue());
    }

    private static void commit(KafkaConsumer<byte[], byte[]> kafka, ConsumerRecord<byte[], byte[]> message) {
        try {
            kafka.commitSync(Map.of(partitionOf(message), new OffsetAndMetadata(message.offset() + 1)), PATIENCE);
        } catch (CommitFailedException | RebalanceInProgressException _) {
            // The partition's next owner gets the message again, and finds it in the ledger.
        }
    }

    private static TopicPartition partitionOf(ConsumerRecord<byte[], byte[]> message) {
        return new TopicPartition(message.topic(), message.partition());
    }

    /** The time and the content are part of the id, since a topic that is made anew uses its offsets again. */
    private static Offer offerOf(ConsumerRecord<byte[], byte[]> message, Recipe recipe) {
        byte[] content = Objects.requireNonNullElse(message.value(), new byte[0]);
        String place = partitionOf(message) + "-" + message.offset();
        String fileName = Stream.concat(
                        NAME_HEADERS.stream()
                                .flatMap(key ->
                                        Stream.ofNullable(message.headers().lastHeader(key)))
                                .map(Header::value),
                        Stream.of(message).map(ConsumerRecord::key))
                .filter(Objects::nonNull)
                .map(bytes -> new String(bytes, UTF_8))
                .filter(text -> text.matches("[^\\p{Cntrl}\uFFFD]+"))
                .findFirst()
                .orElse(place);
        return new Offer(
                ImportIds.of(message.timestamp(), List.of(recipe.name(), place, Hashes.of(content))),
                fileName,
                recipe.allowsDuplicates(),
                file -> Files.write(file, content));
    }

    private KafkaConsumer<byte[], byte[]> connected() throws DownException {
        if (consumer != null) {
            return consumer;
        }
        KafkaConsumer<byte[], byte[]> kafka =
                new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
        consumer = kafka;
        for (String topic : topics) {
            // Where the broker makes topics on request, the first one does that.
            if (kafka.partitionsFor(topic, PATIENCE).isEmpty()
                    && !kafka.listTopics(PATIENCE).containsKey(topic)) {
                close();
                throw new DownException(name + " has no topic " + topic + " yet", null);
            }
        }
        kafka.subscribe(topics, new ConsumerRebalanceListener() {
            @Override
            public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
                hasJoined = false;
                fetched.removeIf(message -> partitions.contains(partitionOf(message)));
            }

            @Override
            public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
                hasJoined = true;
            }
        });
        return kafka;
    }

    @Override
    public void close() {
        KafkaConsumer<byte[], byte[]> closing = consumer;
        consumer = null;
        hasJoined = false;
        fetched.clear();
        if (closing != null) {
            closing.close(CloseOptions.timeout(CLOSING));
        }
    }
}
