package org.feedmill.camel;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Supplier;
import org.apache.camel.component.kafka.KafkaConfiguration;
import org.apache.camel.component.kafka.KafkaEndpoint;
import org.apache.commons.lang3.StringUtils;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.common.config.ConfigValue;
import org.apache.kafka.common.config.SaslConfigs;
import org.apache.kafka.common.config.types.Password;
import org.apache.kafka.common.security.JaasContext;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.feedmill.deliver.Source;
import org.feedmill.sink.Address;
import org.feedmill.sink.Sink;
import org.feedmill.source.KafkaSource;
import org.feedmill.target.KafkaSink;

/** Reads a {@code kafka:} URI into the settings of a client that Feedmill drives itself. */
final class KafkaEndpoints {
    private static final List<String> OWN_OPTIONS = List.of(
            "keySerializer",
            "valueSerializer",
            "keyDeserializer",
            "valueDeserializer",
            "key",
            "partitionKey",
            "transacted",
            "seekTo",
            "offsetRepository",
            "topicIsPattern",
            "consumersCount",
            "batching");
    private static final String TRANSACTIONAL_ID = "transactional.id";

    private final Uri uri;
    private final KafkaEndpoint endpoint;
    private final KafkaConfiguration configuration;

    KafkaEndpoints(Uri uri) {
        uri.refuse(OWN_OPTIONS);
        this.uri = uri;
        this.endpoint = uri.endpoint(KafkaEndpoint.class);
        this.configuration = endpoint.getConfiguration();
        if (StringUtils.isBlank(configuration.getBrokers())) {
            throw uri.error("names no brokers. Write it as kafka:TOPIC?brokers=HOST:PORT.");
        }
    }

    private List<String> topics() {
        List<String> topics = List.of(configuration.getTopic().split(",", -1));
        if (!topics.stream().allMatch(topic -> topic.matches("[\\w.-]{1,249}"))) {
            throw uri.error("has a topic's name with other signs than letters, digits, '.', '_' and '-'.");
        }
        return topics;
    }

    /** Each topic with its cluster, which tells a feed that would read what it writes. */
    List<String> places() {
        return topics().stream()
                .map(topic -> "kafka:" + topic + " at " + configuration.getBrokers())
                .toList();
    }

    Source source(String feed) {
        Map<String, Object> settings = settings(configuration.createConsumerProperties());
        settings.put("group.id", Objects.requireNonNullElse(configuration.getGroupId(), "feedmill-" + feed));
        settings.put("enable.auto.commit", false);
        if (configuration.getGroupInstanceId() != null) {
            settings.put("group.instance.id", configuration.getGroupInstanceId());
        }
        preferTo(settings, "autoOffsetReset", "auto.offset.reset", "earliest");
        preferTo(settings, "isolationLevel", "isolation.level", "read_committed");
        preferTo(settings, "maxPollRecords", "max.poll.records", 16);
        preferTo(settings, "fetchMaxBytes", "fetch.max.bytes", 4 << 20);
        preferTo(settings, "fetchWaitMaxMs", "fetch.max.wait.ms", 100);
        if (settings.containsKey("session.timeout.ms")) {
            // A killed instance keeps its partitions for so long.
            preferTo(settings, "sessionTimeoutMs", "session.timeout.ms", 15_000);
        }
        check(settings, ConsumerConfig.configDef());
        checkTogether(() -> new ConsumerConfig(ConsumerConfig.appendDeserializerToConfig(
                settings, new ByteArrayDeserializer(), new ByteArrayDeserializer())));
        return new KafkaSource(uri.name(), topics(), settings);
    }

    /** Targets with equal settings share a sink, and so a transaction. */
    Map<String, Object> producerSettings() {
        Map<String, Object> settings = settings(configuration.createProducerProperties());
        settings.put("acks", "all");
        settings.put("enable.idempotence", true);
        settings.remove("retries");
        settings.putIfAbsent(
                "transaction.timeout.ms", (int) Duration.ofMinutes(15).toMillis());
        preferTo(settings, "maxBlockMs", "max.block.ms", 15_000);
        preferTo(settings, "producerBatchSize", "batch.size", 256 << 10);
        return settings;
    }

    Sink newSink(String name, String feed) {
        Map<String, Object> settings = producerSettings();
        check(settings, ProducerConfig.configDef());
        Map<String, Object> whole = new HashMap<>(settings);
        whole.put("key.serializer", ByteArraySerializer.class);
        whole.put("value.serializer", ByteArraySerializer.class);
        ProducerConfig parsed = checkTogether(() -> new ProducerConfig(whole));
        if (parsed.getInt("delivery.timeout.ms") < parsed.getLong("linger.ms") + parsed.getInt("request.timeout.ms")) {
            throw uri.error("has a deliveryTimeoutMs below the sum of lingerMs and requestTimeoutMs. Raise it.");
        }
        return new KafkaSink(
                name, settings, String.valueOf(settings.getOrDefault(TRANSACTIONAL_ID, "feedmill-" + feed)));
    }

    Address addressIn(Sink sink) {
        if (topics().size() > 1) {
            throw uri.error("names several topics. Write a list of URIs.");
        }
        return ((KafkaSink) sink).addressOf(topics().getFirst());
    }

    /** A client would find these faults only as it connects, where they look like a cluster that is down. */
    private void check(Map<String, Object> settings, ConfigDef known) {
        Map<String, String> texts = asTexts(settings);
        for (ConfigValue value : known.validate(texts)) {
            if (texts.containsKey(value.name()) && !value.errorMessages().isEmpty()) {
                throw uri.error("gives Kafka's " + value.name() + " a value that it does not take.");
            }
        }
        Object login = settings.get(SaslConfigs.SASL_JAAS_CONFIG);
        try {
            if (login != null) {
                JaasContext.loadClientContext(Map.of(SaslConfigs.SASL_JAAS_CONFIG, new Password(login.toString())));
            }
        } catch (IllegalArgumentException | KafkaException _) {
            throw uri.error(
                    "has a saslJaasConfig that cannot be read. Write it as RAW(MODULE required username=\"...\" password=\"...\";).");
        }
    }

    /** Kafka's words may be repeated here, as each value has passed its own check, whose fault would show it. */
    private <T> T checkTogether(Supplier<T> parser) {
        try {
            return parser.get();
        } catch (KafkaException e) {
            throw uri.error("has options that Kafka does not take together: " + e.getMessage());
        }
    }

    private static Map<String, String> asTexts(Map<String, Object> settings) {
        Map<String, String> texts = new HashMap<>();
        settings.forEach((key, value) -> {
            if (value instanceof String || value instanceof Number) {
                texts.put(key, value.toString());
            }
        });
        return texts;
    }

    private Map<String, Object> settings(Properties properties) {
        if (configuration.getKerberosConfigLocation() != null) {
            // This is no setting of the client. Camel's own consumer does the same.
            System.setProperty("java.security.krb5.conf", configuration.getKerberosConfigLocation());
        }
        endpoint.updateClassProperties(properties);
        Map<String, Object> settings = new HashMap<>();
        properties.forEach((key, value) -> settings.put(key.toString(), value));
        settings.keySet().removeIf(key -> key.matches("(key|value)\\.(de)?serializer"));
        settings.put("bootstrap.servers", configuration.getBrokers());
        return settings;
    }

    /** Replaces Camel's default, unless the user has chosen a value. */
    private void preferTo(Map<String, Object> settings, String option, String key, Object better) {
        KafkaConfiguration untouched = new KafkaConfiguration();
        Object usual = untouched
                .createProducerProperties()
                .getOrDefault(key, untouched.createConsumerProperties().get(key));
        if (!uri.has(option)
                && !configuration.getAdditionalProperties().containsKey(key)
                && Objects.equals(usual, settings.get(key))) {
            settings.put(key, better);
        }
    }
}
