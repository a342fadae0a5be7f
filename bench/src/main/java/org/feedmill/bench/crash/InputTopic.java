package org.feedmill.bench.crash;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.feedmill.testing.servers.KafkaBroker;

/** A topic in which each message is a file. A message is released when the group's offset has passed it. */
final class InputTopic implements Source {
    private final KafkaBroker kafka;
    private final String topic;
    private final String group;
    private final AtomicLong messages = new AtomicLong();

    InputTopic(KafkaBroker kafka, String topic, String group) {
        this.kafka = kafka;
        this.topic = topic;
        this.group = group;
    }

    @Override
    public boolean offer(String name, byte[] content) {
        kafka.send(topic, name, content, Map.of());
        messages.incrementAndGet();
        return true;
    }

    @Override
    public long backlog() {
        long released = kafka
                .admin()
                .listConsumerGroupOffsets(group)
                .partitionsToOffsetAndMetadata()
                .toCompletionStage()
                .toCompletableFuture()
                .join()
                .values()
                .stream()
                .filter(Objects::nonNull)
                .mapToLong(OffsetAndMetadata::offset)
                .sum();
        return messages.get() - released;
    }

    @Override
    public List<String> faults(Set<String> sent) {
        long left = backlog();
        return left == 0 ? List.of() : List.of("the group's offsets are %d messages behind".formatted(left));
    }
}
