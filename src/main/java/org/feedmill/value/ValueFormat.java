package org.feedmill.value;

import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.feedmill.Type;

/** A user's pattern for showing a number, date, time or duration as text. The machine's locale never matters. */
public record ValueFormat(Type type, String pattern) {
    private static final Pattern DURATION = Pattern.compile("[hH]{1,2}(:mm(:ss)?)?|mm?(:ss)?|ss?");

    /** Why the pattern does not suit the type, if it does not. It completes "the format ... ". */
    public Optional<String> mistake() {
        if (type == Type.TEXT || type == Type.BOOLEAN || type == Type.LIST) {
            return Optional.of("needs a number, date, time or duration, but the value has type " + type.label() + ".");
        }
        if (type == Type.DURATION) {
            return mistakeUnless(DURATION.matcher(pattern).matches(), "is not one such as h:mm:ss, h:mm or m:ss.");
        }
        String letters = pattern.replaceAll("'[^']*'", "");
        try {
            Value sample = new Value();
            sample.setMoment(Days.NONE, 0, 0);
            String unused = formatter().apply(sample);
        } catch (IllegalArgumentException | DateTimeException e) {
            return Optional.of("does not suit type " + type.label() + ": " + e.getMessage() + ".");
        }
        return type.isNumber()
                ? mistakeUnless(letters.matches(".*[0#].*"), "has no digits. Write one such as 0.00 or #,##0.")
                : mistakeUnless(
                        !letters.contains("Y") || letters.contains("w"),
                        "has Y, the year of the week, which is wrong around New Year. Write yyyy for the year.");
    }

    private static Optional<String> mistakeUnless(boolean sound, String mistake) {
        return sound ? Optional.empty() : Optional.of(mistake);
    }

    /** A formatter of present values for one thread. It throws a {@link DateTimeException} for an offset that is not there. */
    public Function<Value, String> formatter() {
        if (type.isNumber()) {
            DecimalFormat format = new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.ROOT));
            format.setRoundingMode(RoundingMode.HALF_UP);
            return value -> format.format(value.decimal());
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
        long left = duration.abs().toSeconds();
        for (String unit : units) {
            int seconds = unit.charAt(0) == 'h' ? 3600 : unit.charAt(0) == 'm' ? 60 : 1;
            long count = left / seconds;
            text.add((count < 10 && unit.length() > 1 ? "0" : "") + count);
            left %= seconds;
        }
        return text.toString();
    }
}
