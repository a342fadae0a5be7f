package org.feedmill.target;

import java.math.BigDecimal;
import java.math.MathContext;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Duration;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * A column of a target's table. Databases round, cut and shift values to fit, and say nothing, so each value is tried here first.
 *
 * @param type as the database names it
 * @param scale the digits that it keeps after the point, of a number or of a second
 */
record SqlColumn(String name, String type, Kind kind, int scale) {
    static final SqlColumn UNKNOWN = new SqlColumn("", "", Kind.OTHER, 0);

    private static final int NANO_DIGITS = 9;
    private static final MathContext DIGITS_OF_SQLITE = new MathContext(15);

    enum Kind {
        TEXT,
        SCALED,
        FLOAT,
        DOUBLE,
        /** SQLite's: it makes any text that looks like a number an integer or a double. */
        ANY_NUMBER,
        DATE,
        LOCAL_TIME,
        LOCAL_DATETIME,
        PLACED_TIME,
        PLACED_DATETIME,
        INTERVAL,
        OTHER
    }

    static List<SqlColumn> of(String table, Connection connection, SqlDialect dialect) throws SQLException {
        List<SqlColumn> columns = new ArrayList<>();
        if (dialect == SqlDialect.SQLITE) {
            try (PreparedStatement query = connection.prepareStatement("select name, type from pragma_table_info(?)")) {
                query.setString(1, SqlToken.unquoted(table.substring(table.lastIndexOf('.') + 1)));
                try (ResultSet rows = query.executeQuery()) {
                    while (rows.next()) {
                        columns.add(
                                new SqlColumn(rows.getString(1), rows.getString(2), affinityOf(rows.getString(2)), 0));
                    }
                }
            }
            return columns;
        }
        try (PreparedStatement query = connection.prepareStatement("select * from " + table + " where 1 = 0");
                ResultSet rows = query.executeQuery()) {
            ResultSetMetaData all = rows.getMetaData();
            for (int i = 1; i <= all.getColumnCount(); i++) {
                String type = all.getColumnTypeName(i);
                int scale = type.equals("money") ? 2 : all.getScale(i);
                Kind kind = kindOf(all.getColumnType(i), type, all.getPrecision(i));
                columns.add(new SqlColumn(
                        all.getColumnName(i),
                        kind == Kind.INTERVAL && dialect == SqlDialect.POSTGRES
                                ? declaredType(table, all.getColumnName(i), connection)
                                : kind == Kind.SCALED && scale != 0 ? type + " with scale " + scale : type,
                        kind,
                        scale));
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

    private static Kind affinityOf(String declared) {
        if (declared.matches("(?i).*INT.*")) {
            return Kind.ANY_NUMBER;
        }
        if (declared.matches("(?i).*(CHAR|CLOB|TEXT|BLOB).*|ANY|")) {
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

    /** Whether the value would come back as it is. One that the database refuses outright counts as kept. */
    boolean keeps(Object value) {
        if (kind == Kind.TEXT || kind == Kind.OTHER) {
            return true;
        }
        if (value instanceof Number number) {
            return (value instanceof Long && kind == Kind.SCALED && scale >= 0)
                    || keeps(new BigDecimal(number.toString()));
        }
        if (value instanceof String text) {
            // SQLite would drop the zeros of 007.
            return !(kind == Kind.ANY_NUMBER || kind == Kind.DOUBLE)
                    || !text.matches("\\s*[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?\\s*")
                    || (kind == Kind.ANY_NUMBER && text.matches("0|-?[1-9]\\d{0,17}"));
        }
        if (value instanceof Duration duration) {
            return kind != Kind.INTERVAL || keeps(duration);
        }
        return !(value instanceof TemporalAccessor moment) || keeps(moment);
    }

    private boolean keeps(BigDecimal number) {
        BigDecimal bare = number.stripTrailingZeros();
        return switch (kind) {
            case SCALED -> bare.signum() == 0 || bare.scale() <= scale;
            case FLOAT -> Float.isFinite(bare.floatValue()) && isSame(bare, new BigDecimal(bare.floatValue()));
            case DOUBLE -> Double.isFinite(bare.doubleValue()) && isSame(bare, new BigDecimal(bare.doubleValue()));
            case ANY_NUMBER ->
                (number.scale() <= 0 && number.toBigInteger().bitLength() < Long.SIZE)
                        || isSame(bare, bare.round(DIGITS_OF_SQLITE));
            default -> true;
        };
    }

    /** Whether the stored number shows as the given one, with as many digits as that has. */
    private static boolean isSame(BigDecimal given, BigDecimal stored) {
        int digits = Math.max(given.precision(), given.precision() - given.scale());
        return stored.round(new MathContext(digits)).compareTo(given) == 0;
    }

    private boolean keeps(TemporalAccessor moment) {
        boolean hasDate = moment.isSupported(ChronoField.EPOCH_DAY);
        boolean hasTime = moment.isSupported(ChronoField.NANO_OF_SECOND);
        boolean hasOffset = moment.isSupported(ChronoField.OFFSET_SECONDS);
        boolean fits = !hasTime || keepsFraction(moment.get(ChronoField.NANO_OF_SECOND));
        return switch (kind) {
            case DATE -> !hasTime;
            case LOCAL_TIME -> fits && !hasDate && !hasOffset;
            case LOCAL_DATETIME -> fits && !hasOffset;
            case PLACED_TIME -> fits && !hasDate && hasOffset;
            case PLACED_DATETIME -> fits && hasOffset;
            default -> true;
        };
    }

    private boolean keeps(Duration duration) {
        return switch (StringUtils.substringAfterLast(type, " ")) {
            case "year", "month", "day" -> duration.isZero();
            case "hour" -> duration.truncatedTo(ChronoUnit.HOURS).equals(duration);
            case "minute" -> duration.truncatedTo(ChronoUnit.MINUTES).equals(duration);
            default -> keepsFraction(duration.toNanosPart());
        };
    }

    private boolean keepsFraction(int nanos) {
        return nanos == 0
                || BigDecimal.valueOf(nanos, NANO_DIGITS).stripTrailingZeros().scale() <= scale;
    }

    /** What to do about a value that it does not keep. */
    String advice(Object value) {
        if (kind == Kind.PLACED_DATETIME
                && value instanceof TemporalAccessor moment
                && !moment.isSupported(ChronoField.OFFSET_SECONDS)) {
            return "Give the template's column a zone, or use a column with no time zone";
        }
        return kind == Kind.ANY_NUMBER
                ? "Make the column TEXT"
                : "Change the column's type, or round or cast the value in the template or the statement";
    }
}
