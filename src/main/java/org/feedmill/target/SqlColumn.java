package org.feedmill.target;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.util.regex.Pattern;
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
    private static final Pattern NUMBER = Pattern.compile("\\s*+[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?\\s*+");
    private static final Pattern PLAIN_INTEGER = Pattern.compile("0|-?[1-9]\\d{0,17}");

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
                    || !NUMBER.matcher(text).matches()
                    || (kind == Kind.ANY_NUMBER && PLAIN_INTEGER.matcher(text).matches());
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
            case DOUBLE -> keepsAsDouble(bare);
            case ANY_NUMBER ->
                (number.scale() <= 0 && number.toBigInteger().bitLength() < Long.SIZE)
                        || (isSame(bare, bare.round(DIGITS_OF_SQLITE)) && keepsAsDouble(bare));
            default -> true;
        };
    }

    private static boolean keepsAsDouble(BigDecimal number) {
        double stored = number.doubleValue();
        return Double.isFinite(stored) && isSame(number, new BigDecimal(stored));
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
