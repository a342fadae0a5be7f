package org.feedmill.target;

import static java.util.Objects.requireNonNull;
import static org.feedmill.target.SqlDialect.run;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.ledger.JdbcUrl;
import org.feedmill.sink.Address;
import org.feedmill.sink.HoldException;
import org.feedmill.sink.Parcel;
import org.feedmill.sink.Shipment;
import org.feedmill.sink.Sink;
import org.feedmill.sink.UnclearException;
import org.feedmill.store.DownException;
import org.jspecify.annotations.Nullable;

/**
 * One database, which gets all statements of a shipment in one transaction. A marker row in that transaction is the proof of its
 * commit, and the row's key keeps any other try from committing too.
 */
public final class SqlSink implements Sink {
    private static final int PATIENCE_SECONDS = 15;

    /** A statement may wait long for a lock, but not for a server that has gone without a word. */
    private static final int SILENCE_MILLIS = 15 * 60_000;

    private static final int TURN_MILLIS = 60_000;

    /** Opens a connection. */
    @FunctionalInterface
    public interface Connections {
        Connection open() throws SQLException;
    }

    private final String name;
    private final Connections connections;
    private SqlDialect dialect = SqlDialect.STANDARD;
    private @Nullable Connection connection;

    public SqlSink(String name, Connections connections) {
        this.name = name;
        this.connections = connections;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Form form() {
        return Form.ROWS;
    }

    @Override
    public void open() throws IOException {
        try {
            connected();
        } catch (SQLException e) {
            close();
            throw new DownException(name + " is down: " + e.getMessage(), e);
        }
    }

    private Connection connected() throws SQLException {
        if (connection != null && connection.isValid(PATIENCE_SECONDS)) {
            return connection;
        }
        close();
        Connection opened = connections.open();
        connection = opened;
        dialect = SqlDialect.of(opened);
        if (opened.getNetworkTimeout() == 0) {
            opened.setNetworkTimeout(Runnable::run, SILENCE_MILLIS);
        }
        opened.setAutoCommit(true);
        if (dialect == SqlDialect.SQLITE) {
            run(opened, "pragma busy_timeout = " + TURN_MILLIS);
        }
        new SqlMarkers(opened).requireTable();
        opened.setAutoCommit(false);
        return opened;
    }

    @Override
    public Prepared prepare(Shipment shipment) throws IOException {
        Connection open = requireNonNull(connection);
        SqlMarkers markers = new SqlMarkers(open);
        String token = SqlMarkers.token(shipment.importId(), shipment.key());
        boolean isPrepared = false;
        try {
            begin(open, ticket(shipment));
            if (!markers.has(token)) {
                markers.add(token);
                for (Shipment.Item item : shipment.items()) {
                    new SqlBatches(name, SqlStatement.parse(item.address().place()), dialect, item.parcel()).run(open);
                }
                if (dialect == SqlDialect.POSTGRES) {
                    run(open, "set constraints all immediate");
                }
            }
            isPrepared = true;
            return new Transaction(open, token);
        } catch (SQLException e) {
            throw explain(e);
        } finally {
            if (!isPrepared) {
                close();
            }
        }
    }

    private void begin(Connection open, String ticket) throws SQLException {
        if (dialect == SqlDialect.POSTGRES) {
            run(open, "select set_config('application_name', ?, true)", sessionName(ticket));
            run(open, JdbcUrl.durableCommits(true));
            // A statement that was prepared for an earlier file fails if its table has changed since.
            run(open, "deallocate all");
        } else if (dialect == SqlDialect.SQLITE) {
            // SQLite waits for another writer only in a transaction that has not read yet.
            run(open, "delete from " + SqlMarkers.TABLE + " where 1 = 0");
        }
    }

    private IOException explain(SQLException fault) {
        if (SqlDialect.isOverALimit(fault)) {
            return new UnclearException(name + " has cut it short: " + fault.getMessage(), fault);
        }
        return dialect.isPassing(fault)
                ? new DownException(name + " is down: " + fault.getMessage(), fault)
                : refusal(name, "it", fault);
    }

    static HoldException refusal(String target, String thing, SQLException fault) {
        return new HoldException(target + " refuses " + thing + ", so it has none of the file: "
                + StringUtils.stripEnd(String.valueOf(fault.getMessage()), ". \n")
                + ". Mend the table, the statement or the template, and replay it.");
    }

    /** An owner that is paused or cut off would keep its locks. In PostgreSQL its session can be ended. */
    @Override
    public void abort(String ticket) throws IOException {
        open();
        Connection open = requireNonNull(connection);
        try {
            if (dialect == SqlDialect.POSTGRES) {
                run(
                        open,
                        "select pg_terminate_backend(pid) from pg_stat_activity where application_name = ? and usename = session_user",
                        sessionName(ticket));
                open.commit();
            }
        } catch (SQLException e) {
            close();
            throw DownException.of(name, e);
        }
    }

    private static String sessionName(String ticket) {
        return "feedmill " + ticket;
    }

    /** Inserting the marker waits for a commit that is still on its way, which a query would not see. */
    @Override
    public boolean resolve(String ticket, String token) throws IOException {
        abort(ticket);
        Connection open = requireNonNull(connection);
        SqlMarkers markers = new SqlMarkers(open);
        try {
            try {
                markers.add(token);
                return false;
            } catch (SQLException refused) {
                open.rollback();
                if (markers.has(token)) {
                    return true;
                }
                throw refused;
            } finally {
                open.rollback();
            }
        } catch (SQLException e) {
            close();
            throw DownException.of(name, e);
        }
    }

    @Override
    public String describe(Address address, Parcel parcel) {
        return parcel.name() + " in sql:" + SqlStatement.parse(address.place()).table();
    }

    @Override
    public void close() {
        try (Connection closing = connection) {
            connection = null;
            if (closing != null && !closing.getAutoCommit()) {
                closing.rollback();
            }
        } catch (SQLException _) {
            // The database rolls back by itself.
        }
    }

    private final class Transaction implements Prepared {
        private final Connection open;
        private final String token;
        private boolean isCommitted;

        Transaction(Connection open, String token) {
            this.open = open;
            this.token = token;
        }

        @Override
        public String token(Shipment sole) {
            return token;
        }

        @Override
        public void commit() throws IOException {
            try {
                open.commit();
                isCommitted = true;
            } catch (SQLException e) {
                throw explain(e);
            }
        }

        @Override
        public void close() {
            if (!isCommitted) {
                SqlSink.this.close();
            }
        }
    }
}
