package org.feedmill.ledger;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One connection to the ledger's database, which threads take turns at. It is opened again after a fault. */
final class Database implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 60_000;

    @FunctionalInterface
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final JdbcUrl url;
    private final Duration lease;
    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private @Nullable Connection connection;
    private boolean isInTransaction;
    private boolean closed;

    Database(JdbcUrl url, Duration lease) {
        this.url = url;
        this.lease = lease;
    }

    boolean isPostgres() {
        return url.isPostgres();
    }

    /** SQL for the milliseconds since 1970 on the database's clock, which all instances go by. */
    String now() {
        return isPostgres()
                ? "cast(extract(epoch from clock_timestamp()) * 1000 as bigint)"
                : "cast(unixepoch('subsec') * 1000 as integer)";
    }

    /** Does all of the work or none, durably. Inside another transaction, it is a part of that. */
    synchronized void inTransaction(Runnable work) {
        if (isInTransaction) {
            work.run();
            return;
        }
        update(isPostgres() ? "begin" : "begin immediate");
        isInTransaction = true;
        boolean committed = false;
        try {
            work.run();
            update("commit");
            committed = true;
        } finally {
            isInTransaction = false;
            if (!committed) {
                disconnect();
            }
        }
    }

    /** Gives the number of rows changed. */
    synchronized int update(String sql, @Nullable Object... values) {
        try {
            return bound(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    synchronized <T> List<T> query(String sql, RowReader<T> reader, @Nullable Object... values) {
        try (ResultSet rows = bound(sql, values).executeQuery()) {
            List<T> all = new ArrayList<>();
            while (rows.next()) {
                all.add(reader.read(rows));
            }
            return all;
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** Runs a query, and says whether it gives a row. */
    boolean finds(String sql, @Nullable Object... values) {
        return !query(sql, _ -> true, values).isEmpty();
    }

    private PreparedStatement bound(String sql, @Nullable Object[] values) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connected().prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) {
            // PostgreSQL's text cannot hold a zero, and a file's text can.
            statement.setObject(i + 1, values[i] instanceof String text ? text.replace('\0', '\uFFFD') : values[i]);
        }
        return statement;
    }

    private Connection connected() throws SQLException {
        if (closed) {
            throw new SQLException("it has been closed");
        }
        if (connection == null) {
            Connection opened = url.connect();
            connection = opened;
            if (opened.getNetworkTimeout() == 0) {
                opened.setNetworkTimeout(Runnable::run, PATIENCE_MILLIS + (int) lease.toMillis());
            }
            try (Statement setup = opened.createStatement()) {
                if (isPostgres()) {
                    // An instance that is paused in the middle of a write must not keep its row from the next owner.
                    setup.execute("set idle_in_transaction_session_timeout = " + lease.toMillis());
                    setup.execute(JdbcUrl.durableCommits(false));
                    // At a stricter level, an instance that has waited for another fails instead of seeing its work.
                    opened.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
                } else {
                    setup.execute("pragma busy_timeout = " + PATIENCE_MILLIS);
                    setup.execute("pragma journal_mode = wal");
                    setup.execute("pragma synchronous = full");
                }
            }
        }
        return connection;
    }

    private LedgerException failure(SQLException cause) {
        disconnect();
        return new LedgerException("The ledger cannot be used: " + cause.getMessage(), cause);
    }

    /** This rolls back what is open. */
    private void disconnect() {
        statements.clear();
        try {
            if (connection != null) {
                connection.close();
            }
        } catch (SQLException _) {
            // The next use opens another.
        }
        connection = null;
    }

    @Override
    public synchronized void close() {
        closed = true;
        disconnect();
    }
}
