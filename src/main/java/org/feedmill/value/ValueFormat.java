package org.feedmill.value;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import org.feedmill.Type;

/** A user's pattern for showing a number, date, time or duration as text. The machine's locale never matters. */
public record ValueFormat(Type type, String pattern) {
    /** A formatter of present values for one thread. It throws a {@link DateTimeException} for an offset that is not there. */
    public Function<Value, String> formatter() {
        if (type.isNumber()) {
            DecimalFormat format = new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.ROOT));
            format.setRoundingMode(RoundingMode.HALF_UP);
            String zero = format.format(BigDecimal.ZERO);
            return value -> {
                BigDecimal number = value.decimal();
                // What rounds to zero has no sign.
                return number.signum() < 0 && format.format(number.negate()).equals(zero)
                        ? zero
                        : format.format(number);
            };
        }
        if (type == Type.DURATION) {
            String[] units = pattern.toLowerCase(Locale.ROOT).split(":", -1);
            return value -> clock(JavaValues.duration(value), units);
        }
        DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH);
        return value -> format.format(JavaValues.temporal(type, value));
    }

    private static String clock(Duration duration, String[] units) {
        StringJoiner text = new StringJoiner(":", duration.isNegative() ? "-" : "", "");
        // The most negative duration has no positive twin, but its seconds fit an unsigned long.
        long left = duration.isNegative()
                ? -duration.plusNanos(Days.NANOS_PER_SECOND - 1).toSeconds()
                : duration.toSeconds();
        for (String unit : units) {
            int seconds = unit.charAt(0) == 'h' ? 3600 : unit.charAt(0) == 'm' ? 60 : 1;
            String count = Long.toUnsignedString(Long.divideUnsigned(left, seconds));
            text.add((count.length() == 1 && unit.length() > 1 ? "0" : "") + count);
            left = Long.remainderUnsigned(left, seconds);
        }
        return text.toString();
    }
}
