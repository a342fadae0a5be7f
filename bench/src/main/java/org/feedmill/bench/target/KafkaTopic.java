package org.feedmill.bench.target;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.commons.io.function.Uncheck;
import org.feedmill.bench.ValueDigest;
import org.feedmill.testing.servers.KafkaBroker;
import org.feedmill.testing.servers.Servers;

/** A new topic for each run. It has one partition, so that the order of its messages can be compared too. */
public final class KafkaTopic implements Target {
    private String topic = "";

    @Override
    public Map<String, String> open(Path folder) {
        topic = "calls-" + UUID.randomUUID();
        Servers.kafka().createTopic(topic, 1, Map.of());
        return Map.of("to", "kafka:" + topic + "?brokers=" + Servers.kafka().brokers());
    }

    @Override
    public ValueDigest drain(Path folder) throws IOException {
        KafkaBroker kafka = Servers.kafka();
        ValueDigest.Builder messages = new ValueDigest.Builder();
        kafka.forEachCommitted(topic, message -> Uncheck.run(() -> messages.addMessage(message.value())));
        kafka.admin()
                .deleteTopics(List.of(topic))
                .all()
                .toCompletionStage()
                .toCompletableFuture()
                .join();
        return messages.build();
    }
}
