package org.feedmill.target;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.SQLRecoverableException;
import java.sql.SQLTransientException;
import java.sql.Types;
import java.time.Duration;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.feedmill.Type;
import org.feedmill.value.Utf8;
import org.jspecify.annotations.Nullable;

/** What differs between databases. */
enum SqlDialect {
    POSTGRES,
    SQLITE,
    STANDARD;

    /** The classes of SQLSTATE for a lost connection, a deadlock, a lack of resources, a lock, a shutdown and a system fault. */
    private static final Pattern PASSING_STATES = Pattern.compile("(08|25|28|40|53|55P03|55006|57|58).*");

    /** The states for a server's limits on a statement's time, a transaction's pause and time, and temporary files. */
    private static final Pattern LIMIT_STATES = Pattern.compile("57014|25P03|25P04|53400");

    /** SQLite's codes for busy, locked, out of memory, read-only, an I/O fault, a full disk and a file that will not open. */
    private static final Set<Integer> PASSING_IN_SQLITE = Set.of(5, 6, 7, 8, 10, 13, 14);

    private static final int LONGEST_NAME_IN_POSTGRES = 63;

    private static final Set<String> READ_FROM_TEXT = Set.of("json", "jsonb", "uuid", "xml", "inet", "citext");

    static SqlDialect of(Connection connection) throws SQLException {
        return switch (connection.getMetaData().getDatabaseProductName()) {
            case "PostgreSQL" -> POSTGRES;
            case "SQLite" -> SQLITE;
            default -> STANDARD;
        };
    }

    /** Whether a fault is the database's, and not the statement's or the data's. */
    boolean isPassing(SQLException fault) {
        return fault instanceof SQLTransientException
                || fault instanceof SQLRecoverableException
                || PASSING_STATES
                        .matcher(Objects.toString(fault.getSQLState(), ""))
                        .matches()
                || (this == SQLITE && PASSING_IN_SQLITE.contains(fault.getErrorCode()));
    }

    /** Whether a passing fault may yet come each time, for one file's size or one statement's cost. */
    static boolean isOverALimit(SQLException fault) {
        return LIMIT_STATES.matcher(Objects.toString(fault.getSQLState(), "")).matches();
    }

    /** A name as the database stores it, but for its case. */
    String stored(String name) {
        byte[] bytes = name.getBytes(UTF_8);
        return this == POSTGRES
                ? Utf8.string(bytes, 0, Utf8.cut(bytes, 0, bytes.length, LONGEST_NAME_IN_POSTGRES))
                : name;
    }

    /** Runs one of Feedmill's own statements, and says whether it gives a row. */
    static boolean run(Connection open, String sql, String... values) throws SQLException {
        try (PreparedStatement statement = open.prepareStatement(sql)) {
            for (int i = 0; i < values.length; i++) {
                statement.setString(i + 1, values[i]);
            }
            return statement.execute() && statement.getResultSet().next();
        }
    }

    void bind(PreparedStatement statement, int index, Type type, @Nullable Object value, SqlColumn column)
            throws SQLException {
        boolean asText = this == SQLITE || column.kind() == SqlColumn.Kind.TEXT;
        // PostgreSQL reads these by the column's type. To JDBC, an enum is text.
        boolean byColumn = this == POSTGRES
                && (type == Type.DURATION
                        || type == Type.LIST
                        || column.kind() == SqlColumn.Kind.TEXT
                        || READ_FROM_TEXT.contains(column.type()));
        boolean isWord = value instanceof Boolean
                && column.kind() == SqlColumn.Kind.TEXT
                && !column.type().isEmpty();
        if (value == null) {
            statement.setNull(index, byColumn || (asText && type != Type.TEXT) ? Types.NULL : jdbcType(type));
        } else if (byColumn) {
            statement.setObject(index, text(value), Types.OTHER);
        } else if (value instanceof Long || (value instanceof Boolean && !isWord) || value instanceof String) {
            statement.setObject(index, value);
        } else if (asText || value instanceof Duration) {
            statement.setString(index, text(value));
        } else {
            statement.setObject(index, value instanceof BigInteger large ? new BigDecimal(large) : value);
        }
    }

    private static int jdbcType(Type type) {
        return switch (type) {
            case TEXT, DURATION, LIST -> Types.VARCHAR;
            case INTEGER -> Types.BIGINT;
            case DECIMAL -> Types.NUMERIC;
            case BOOLEAN -> Types.BOOLEAN;
            case DATE -> Types.DATE;
            case TIME -> Types.TIME;
            case DATETIME -> Types.TIMESTAMP;
        };
    }

    /** A value's JSON form. */
    static String text(Object value) {
        if (value instanceof BigDecimal decimal) {
            return decimal.toPlainString();
        }
        if (value instanceof TemporalAccessor moment && moment.isSupported(ChronoField.NANO_OF_SECOND)) {
            return (moment.isSupported(ChronoField.EPOCH_DAY)
                            ? DateTimeFormatter.ISO_DATE_TIME
                            : DateTimeFormatter.ISO_TIME)
                    .format(moment);
        }
        return value.toString();
    }
}
