package org.feedmill.target;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import org.feedmill.target.SqlColumn.Kind;

/** Asks a database for the columns of a table. */
final class SqlColumns {
    /** PostgreSQL keeps a scale in 11 bits with a sign, and its driver reads them with none. */
    private static final int SCALES_IN_POSTGRES = 1 << 11;

    private SqlColumns() {}

    static List<SqlColumn> of(String table, Connection connection, SqlDialect dialect) throws SQLException {
        if (dialect == SqlDialect.SQLITE) {
            return inSqlite(SqlToken.unquoted(table.substring(table.lastIndexOf('.') + 1)), connection);
        }
        boolean isPostgres = dialect == SqlDialect.POSTGRES;
        List<SqlColumn> columns = new ArrayList<>();
        try (PreparedStatement query = connection.prepareStatement("select * from " + table + " where 1 = 0")) {
            // To run the query would take the right to read the table.
            ResultSetMetaData all =
                    isPostgres ? query.getMetaData() : query.executeQuery().getMetaData();
            for (int i = 1; i <= all.getColumnCount(); i++) {
                String name = all.getColumnName(i);
                String type = all.getColumnTypeName(i);
                Kind kind = kindOf(all.getColumnType(i), type, all.getPrecision(i));
                int scale = type.equals("money") ? 2 : all.getScale(i);
                if (isPostgres && kind == Kind.SCALED && scale >= SCALES_IN_POSTGRES / 2) {
                    scale -= SCALES_IN_POSTGRES;
                }
                if (isPostgres && kind == Kind.INTERVAL) {
                    type = declaredType(table, name, connection);
                } else if (kind == Kind.SCALED && scale != 0) {
                    type += " with scale " + scale;
                }
                columns.add(new SqlColumn(name, type, kind, scale));
            }
        }
        return columns;
    }

    private static List<SqlColumn> inSqlite(String table, Connection sqlite) throws SQLException {
        boolean isStrict = SqlDialect.run(sqlite, "select 1 from pragma_table_list(?) where strict", table);
        List<SqlColumn> columns = new ArrayList<>();
        try (PreparedStatement query = sqlite.prepareStatement("select name, type from pragma_table_info(?)")) {
            query.setString(1, table);
            try (ResultSet rows = query.executeQuery()) {
                while (rows.next()) {
                    String type = rows.getString(2);
                    columns.add(new SqlColumn(rows.getString(1), type, affinityOf(type, isStrict), 0));
                }
            }
        }
        return columns;
    }

    /** JDBC does not show the smallest unit that an interval keeps. */
    private static String declaredType(String table, String column, Connection postgres) throws SQLException {
        try (PreparedStatement query = postgres.prepareStatement(
                "select format_type(atttypid, atttypmod) from pg_attribute where attrelid = ?::regclass and attname = ?")) {
            query.setString(1, table);
            query.setString(2, column);
            try (ResultSet rows = query.executeQuery()) {
                return rows.next() ? rows.getString(1) : "interval";
            }
        }
    }

    private static Kind affinityOf(String declared, boolean isStrict) {
        if (declared.matches("(?i).*INT.*")) {
            return Kind.ANY_NUMBER;
        }
        if (declared.matches("(?i).*(CHAR|CLOB|TEXT|BLOB).*|") || (isStrict && declared.equalsIgnoreCase("any"))) {
            return Kind.TEXT;
        }
        return declared.matches("(?i).*(REAL|FLOA|DOUB).*") ? Kind.DOUBLE : Kind.ANY_NUMBER;
    }

    private static Kind kindOf(int jdbcType, String name, int precision) {
        return switch (jdbcType) {
            case Types.CHAR, Types.VARCHAR, Types.LONGVARCHAR, Types.NCHAR, Types.NVARCHAR, Types.CLOB -> Kind.TEXT;
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> Kind.SCALED;
            case Types.NUMERIC, Types.DECIMAL -> precision == 0 ? Kind.OTHER : Kind.SCALED;
            case Types.REAL -> Kind.FLOAT;
            case Types.FLOAT, Types.DOUBLE -> name.equals("money") ? Kind.SCALED : Kind.DOUBLE;
            case Types.DATE -> Kind.DATE;
            case Types.TIME -> name.endsWith("tz") ? Kind.PLACED_TIME : Kind.LOCAL_TIME;
            case Types.TIMESTAMP -> name.endsWith("tz") ? Kind.PLACED_DATETIME : Kind.LOCAL_DATETIME;
            case Types.TIME_WITH_TIMEZONE -> Kind.PLACED_TIME;
            case Types.TIMESTAMP_WITH_TIMEZONE -> Kind.PLACED_DATETIME;
            default -> name.equals("interval") ? Kind.INTERVAL : Kind.OTHER;
        };
    }
}
