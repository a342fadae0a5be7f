package org.feedmill.testing.servers;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.atomic.AtomicInteger;

/** A real PostgreSQL server, which clients reach through a {@link Relay} or directly. */
public final class Postgres implements AutoCloseable {
    public static final String USER = "feedmill";

    /** Easy to find where it leaks, and the same in a URL as outside one. */
    public static final String PASSWORD = "Pg-Medlar-Plover-4Xk";

    /** The protocol's CommandComplete message, 11 bytes long, with its tag. */
    private static final String COMMIT_COMPLETE = "C\0\0\0\013COMMIT\0";

    private final ServerFolder folder;
    private final int directPort;
    private final PostgresCluster cluster;
    private final Relay relay;
    private final AtomicInteger databases = new AtomicInteger();

    private Postgres() throws IOException {
        folder = ServerFolder.create("postgres");
        directPort = Loopback.freePorts(1).get(0);
        cluster = new PostgresCluster(folder.path(), directPort, USER, PASSWORD);
        relay = Relay.to(directPort);
    }

    public static Postgres start() {
        try {
            return new Postgres();
        } catch (IOException e) {
            throw new IllegalStateException("PostgreSQL did not start.", e);
        }
    }

    /** Gives the name of a new, empty database. */
    public String createDatabase() {
        String name = "test_" + databases.incrementAndGet();
        try (Connection connection = connect("postgres");
                Statement statement = connection.createStatement()) {
            statement.execute("create database " + name);
            return name;
        } catch (SQLException e) {
            throw new IllegalStateException("PostgreSQL did not create " + name + ".", e);
        }
    }

    /** A JDBC URL through the relay, with the user and the password. */
    public String url(String database) {
        return url(relay.port(), database);
    }

    /** A JDBC URL that works while the relay is down. */
    public String directUrl(String database) {
        return url(directPort, database);
    }

    /** A direct connection, which the caller closes. */
    public Connection connect(String database) {
        try {
            return DriverManager.getConnection(directUrl(database));
        } catch (SQLException e) {
            throw new IllegalStateException("PostgreSQL refused a connection to " + database + ".", e);
        }
    }

    public void down() {
        relay.down();
    }

    public void up() {
        relay.up();
    }

    /** The next COMMIT through the relay, in any database, takes effect, but its reply is lost. */
    public void loseNextCommitReply() {
        // The driver prepares COMMIT once and then sends only its name, but the reply always spells it out.
        relay.loseNextReply(reply -> new String(reply, StandardCharsets.ISO_8859_1).contains(COMMIT_COMPLETE));
    }

    /** The count since the server started. */
    public int repliesLost() {
        return relay.repliesLost();
    }

    @Override
    public void close() {
        try (folder;
                cluster) {
            relay.close();
        }
    }

    private static String url(int port, String database) {
        return "jdbc:postgresql://%s:%d/%s?user=%s&password=%s&sslmode=disable"
                .formatted(Loopback.HOST, port, database, USER, PASSWORD);
    }
}
