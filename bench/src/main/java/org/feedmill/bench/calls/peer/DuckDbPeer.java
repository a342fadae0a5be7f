package org.feedmill.bench.calls.peer;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** DuckDB on two threads, with nothing to sniff. Datetimes keep its own spelling, which spares it any formatting. */
public final class DuckDbPeer {
    private DuckDbPeer() {}

    public static void main(String[] args) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement sql = connection.createStatement()) {
            sql.execute("SET threads = 2");
            sql.execute("""
                    COPY (
                      FROM read_csv(%s,
                        auto_detect = false, header = true, delim = ',', quote = '"', escape = '"',
                        store_rejects = true,
                        columns = {
                          'id': 'BIGINT', 'caller': 'VARCHAR', 'callee': 'VARCHAR', 'at': 'TIMESTAMP',
                          'seconds': 'BIGINT', 'price': 'DECIMAL(9, 2)', 'roaming': 'BOOLEAN',
                          'plan': 'VARCHAR', 'city': 'VARCHAR', 'note': 'VARCHAR'})
                    ) TO %s (FORMAT json)
                    """.formatted(literal(args[0]), literal(args[1])));
            // The table has a row for each fault, not for each line.
            sql.execute("""
                    COPY (SELECT trim(any_value(csv_line), chr(10)) FROM reject_errors GROUP BY line ORDER BY line)
                    TO %s (FORMAT csv, HEADER false, QUOTE '', ESCAPE '')
                    """.formatted(literal(args[2])));
        }
    }

    private static String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}
