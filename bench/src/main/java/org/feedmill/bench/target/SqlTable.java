package org.feedmill.bench.target;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.feedmill.bench.ValueDigest;
import org.feedmill.bench.calls.CallsGenerator;
import org.feedmill.bench.calls.UntypedCalls;
import org.feedmill.testing.servers.Servers;

/** A table of calls, with no index, in a new database. */
public final class SqlTable implements Target {
    private static final String CREATE = "create table calls (id bigint, caller text, callee text, at timestamp,"
            + " seconds bigint, price numeric, roaming boolean, plan text, city text, note text)";
    private static final String INSERT =
            CallsGenerator.HEADER.stream().collect(Collectors.joining(", :#", "insert into calls values (:#", ")"));

    private final Function<Path, String> newDatabase;
    private String url = "";

    private SqlTable(Function<Path, String> newDatabase) {
        this.newDatabase = newDatabase;
    }

    public static SqlTable inSqlite() {
        return new SqlTable(folder -> "jdbc:sqlite:" + folder.resolve("calls.db"));
    }

    public static SqlTable inPostgres() {
        return new SqlTable(
                folder -> Servers.postgres().directUrl(Servers.postgres().createDatabase()));
    }

    @Override
    public Map<String, String> open(Path folder) throws IOException {
        url = newDatabase.apply(folder);
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute(CREATE);
        } catch (SQLException e) {
            throw new IOException(e);
        }
        return Map.of("to", "sql:" + INSERT, "database", url);
    }

    @Override
    public ValueDigest drain(Path folder) throws IOException {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            // Only inside a transaction does PostgreSQL's driver fetch in batches.
            connection.setAutoCommit(false);
            statement.setFetchSize(10_000);
            ValueDigest calls = read(statement);
            // Or else the server would vacuum it while the next contender runs.
            statement.execute("drop table calls");
            connection.commit();
            return calls;
        } catch (SQLException e) {
            throw new IOException(e);
        }
    }

    private static ValueDigest read(Statement statement) throws SQLException, IOException {
        UntypedCalls calls = new UntypedCalls();
        try (ResultSet rows = statement.executeQuery("select * from calls order by id")) {
            while (rows.next()) {
                Map<String, String> texts = new HashMap<>();
                for (String column : CallsGenerator.HEADER) {
                    texts.put(column, rows.getString(column));
                }
                calls.add(texts::get);
            }
        }
        return calls.digest();
    }
}
