package org.feedmill.testing.servers;

import org.jspecify.annotations.Nullable;

/** The servers that all tests of a JVM share. Each starts at its first use, and stops with the JVM. */
public final class Servers {
    private static @Nullable KafkaBroker kafka;
    private static @Nullable Postgres postgres;

    private Servers() {}

    public static synchronized KafkaBroker kafka() {
        if (kafka == null) {
            kafka = KafkaBroker.start();
            Runtime.getRuntime().addShutdownHook(new Thread(kafka::close, "stop-kafka"));
        }
        return kafka;
    }

    public static synchronized Postgres postgres() {
        if (postgres == null) {
            postgres = Postgres.start();
            Runtime.getRuntime().addShutdownHook(new Thread(postgres::close, "stop-postgres"));
        }
        return postgres;
    }
}
