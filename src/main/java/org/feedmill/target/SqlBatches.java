package org.feedmill.target;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.feedmill.Type;
import org.feedmill.sink.Headers;
import org.feedmill.sink.HoldException;
import org.feedmill.sink.Parcel;
import org.jspecify.annotations.Nullable;

/** Runs one statement for each row of a parcel, in batches, inside the caller's transaction. */
final class SqlBatches {
    private static final int MOST_ROWS = 1000;
    private static final int MOST_CHARACTERS = 2 << 20;

    /** A fault of the database on its way out of the parcel's loop. */
    private static final class Failure extends IOException {
        private final SQLException fault;

        Failure(SQLException fault) {
            super(fault);
            this.fault = fault;
        }
    }

    private final String target;
    private final SqlStatement statement;
    private final SqlDialect dialect;
    private final Parcel parcel;
    private final List<SqlColumn> columns = new ArrayList<>();
    private final List<String> parameters;
    private final int[] places;
    private final List<Type> types;
    private long number;
    private int rows;
    private long characters;
    private long firstLine;
    private long lastLine;

    SqlBatches(String target, SqlStatement statement, SqlDialect dialect, Parcel parcel) {
        this.target = target;
        this.statement = statement;
        this.dialect = dialect;
        this.parcel = parcel;
        Map<String, Type> fields = parcel.fields();
        this.parameters = statement.parameters();
        this.places = parameters.stream()
                .mapToInt(List.copyOf(fields.keySet())::indexOf)
                .toArray();
        this.types = parameters.stream()
                .map(name -> fields.getOrDefault(name, Type.TEXT))
                .toList();
    }

    void run(Connection connection) throws SQLException, IOException {
        findColumns(connection);
        try (PreparedStatement prepared = connection.prepareStatement(statement.jdbc())) {
            // SQLite takes :name and ? for parameters too, and would give them our values, and others null.
            if (dialect == SqlDialect.SQLITE && prepared.getParameterMetaData().getParameterCount() != places.length) {
                throw new HoldException("The statement for " + target
                        + " has a parameter that names no field. Write each as :#FIELD, and replay it.");
            }
            parcel.forEachRow((line, values) -> {
                try {
                    add(prepared, line, values);
                } catch (SQLException e) {
                    throw new Failure(e);
                }
            });
            flush(prepared);
        } catch (Failure e) {
            throw e.fault;
        }
    }

    private void findColumns(Connection connection) throws SQLException {
        Map<String, List<SqlColumn>> tables = new HashMap<>();
        for (int i = 0; i < places.length; i++) {
            SqlDestinations.Destination wanted = statement.destination(i).orElse(null);
            if (wanted != null && !tables.containsKey(wanted.table())) {
                tables.put(wanted.table(), SqlColumns.of(wanted.table(), connection, dialect));
            }
            columns.add(wanted == null ? SqlColumn.UNKNOWN : find(wanted, requireNonNull(tables.get(wanted.table()))));
        }
    }

    private SqlColumn find(SqlDestinations.Destination wanted, List<SqlColumn> all) {
        Stream<SqlColumn> candidates = wanted.column().isEmpty()
                ? all.stream().skip(wanted.place())
                : all.stream().filter(column -> column.name().equalsIgnoreCase(dialect.stored(wanted.column())));
        return candidates.findFirst().orElse(SqlColumn.UNKNOWN);
    }

    private void add(PreparedStatement prepared, long line, @Nullable Object[] values)
            throws SQLException, HoldException {
        number++;
        firstLine = rows == 0 ? line : firstLine;
        lastLine = line;
        for (int i = 0; i < places.length; i++) {
            Object value = places[i] >= 0 ? values[places[i]] : header(parameters.get(i));
            SqlColumn column = columns.get(i);
            if (value != null && !column.keeps(value)) {
                throw new HoldException("On line " + line + ", '"
                        + parameters.get(i) + "' is " + SqlDialect.text(value)
                        + ", which the column " + column.name() + " (" + column.type() + ") of "
                        + statement.destination(i).orElseThrow().table()
                        + " would change. " + column.advice(value) + ", and replay it.");
            }
            characters += value instanceof String text ? text.length() : Long.BYTES;
            dialect.bind(prepared, i + 1, types.get(i), value, column);
        }
        prepared.addBatch();
        if (++rows == MOST_ROWS || characters > MOST_CHARACTERS) {
            flush(prepared);
        }
    }

    private @Nullable String header(String name) {
        return name.equals(Headers.RECORD_ID)
                ? parcel.recordId(number)
                : parcel.headers().get(name);
    }

    private void flush(PreparedStatement prepared) throws SQLException, HoldException {
        try {
            prepared.executeBatch();
        } catch (SQLException e) {
            SQLException cause = Objects.requireNonNullElse(e.getNextException(), e);
            if (dialect.isPassing(cause) || lastLine == 0) {
                throw cause;
            }
            throw SqlSink.refusal(
                    target,
                    firstLine == lastLine
                            ? "the row of line " + lastLine
                            : "a row of lines " + firstLine + " to " + lastLine,
                    cause);
        }
        rows = 0;
        characters = 0;
    }
}
