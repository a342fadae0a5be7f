package org.feedmill.testing.servers;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/** Kafka in this JVM, as broker and controller in one. */
final class KafkaNode implements AutoCloseable {
    private static final int NODE_ID = 1;
    private static final String CONTROLLER = "CONTROLLER";

    /** Clients that come in at {@code relayed} are told to come back at {@code relay}. */
    record Ports(int controller, int direct, int relayed, int relay) {}

    private final KafkaRaftServer server;

    KafkaNode(Path folder, Ports ports, Map<String, String> ownSettings) throws Exception {
        format(folder);
        Properties settings = settings(folder, ports);
        settings.putAll(ownSettings);
        server = new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM);
        server.startup();
    }

    @Override
    public void close() {
        server.shutdown();
        server.awaitShutdown();
    }

    private static void format(Path folder) throws Exception {
        new Formatter()
                .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8))
                .setNodeId(NODE_ID)
                .setClusterId(Uuid.randomUuid().toString())
                .setDirectories(List.of(folder.toString()))
                .setMetadataLogDirectory(folder.toString())
                .setControllerListenerName(CONTROLLER)
                .setReleaseVersion(MetadataVersion.latestProduction())
                .run();
    }

    private static Properties settings(Path folder, Ports ports) {
        Properties settings = new Properties();
        settings.setProperty("process.roles", "broker,controller");
        settings.setProperty("node.id", String.valueOf(NODE_ID));
        settings.setProperty("log.dirs", folder.toString());
        settings.setProperty("controller.quorum.voters", NODE_ID + "@" + Loopback.HOST + ":" + ports.controller());
        settings.setProperty("controller.listener.names", CONTROLLER);
        settings.setProperty("inter.broker.listener.name", "DIRECT");
        settings.setProperty(
                "listener.security.protocol.map", "CONTROLLER:PLAINTEXT,DIRECT:PLAINTEXT,RELAYED:PLAINTEXT");
        settings.setProperty("listeners", listeners(ports, ports.relayed()));
        settings.setProperty("advertised.listeners", listeners(ports, ports.relay()));

        for (String one : List.of(
                "offsets.topic.replication.factor",
                "offsets.topic.num.partitions",
                "transaction.state.log.replication.factor",
                "transaction.state.log.min.isr",
                "transaction.state.log.num.partitions")) {
            settings.setProperty(one, "1");
        }

        // Tests should not wait for what only matters in a cluster.
        settings.setProperty("group.initial.rebalance.delay.ms", "0");
        settings.setProperty("group.min.session.timeout.ms", "500");
        settings.setProperty("transaction.abort.timed.out.transaction.cleanup.interval.ms", "500");
        settings.setProperty("controlled.shutdown.enable", "false");
        // A pause of this JVM on a busy machine must not fence the only broker.
        settings.setProperty("broker.session.timeout.ms", "120000");
        // The default takes 128 MB of the heap.
        settings.setProperty("log.cleaner.dedupe.buffer.size", "2097152");
        return settings;
    }

    private static String listeners(Ports ports, int relayed) {
        return String.join(
                ",",
                listener(CONTROLLER, ports.controller()),
                listener("DIRECT", ports.direct()),
                listener("RELAYED", relayed));
    }

    private static String listener(String name, int port) {
        return name + "://" + Loopback.HOST + ":" + port;
    }
}
