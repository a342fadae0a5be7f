package org.feedmill.target;

import java.sql.Connection;
import java.sql.SQLException;

/**
 * The table in a target's database that has a row for each committed shipment. A token is a row's two values, with a space between.
 */
record SqlMarkers(Connection connection) {
    static final String TABLE = "feedmill_delivered";

    private static final String CREATE = "create table " + TABLE
            + " (import_id varchar(40) not null, target varchar(400) not null, primary key (import_id, target))";

    static String token(String importId, String key) {
        return importId + " " + key;
    }

    /** Creates the table if it cannot be read. No transaction may be open, as a failed query would spoil it. */
    void requireTable() throws SQLException {
        if (isReadable()) {
            return;
        }
        try {
            SqlDialect.run(connection, CREATE);
        } catch (SQLException refused) {
            // Another feed may have been first.
            if (!isReadable()) {
                throw new SQLException(
                        "it has no table " + TABLE + " that Feedmill may read (" + refused.getMessage() + "). Run: "
                                + CREATE + ", and grant select and insert on it",
                        refused);
            }
        }
    }

    private boolean isReadable() {
        try {
            has(token("", ""));
            return true;
        } catch (SQLException _) {
            return false;
        }
    }

    void add(String token) throws SQLException {
        SqlDialect.run(connection, "insert into " + TABLE + " values (?, ?)", token.split(" ", 2));
    }

    boolean has(String token) throws SQLException {
        return SqlDialect.run(
                connection, "select 1 from " + TABLE + " where import_id = ? and target = ?", token.split(" ", 2));
    }
}
