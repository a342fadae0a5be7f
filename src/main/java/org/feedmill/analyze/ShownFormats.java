package org.feedmill.analyze;

import java.time.DateTimeException;
import java.util.Optional;
import org.feedmill.Type;
import org.feedmill.config.Setting;
import org.feedmill.value.Days;
import org.feedmill.value.Value;
import org.feedmill.value.ValueFormat;

/** Reads a pattern that values are to be shown with. */
public final class ShownFormats {
    private ShownFormats() {}

    public static ValueFormat read(Type type, Setting pattern) {
        PatternParts.requireShort(pattern);
        ValueFormat format = new ValueFormat(type, pattern.text());
        mistake(format, pattern).ifPresent(mistake -> {
            throw pattern.error("the format '" + pattern.text() + "' " + mistake);
        });
        return format;
    }

    private static Optional<String> mistake(ValueFormat format, Setting pattern) {
        Type type = format.type();
        if (!type.isNumber() && !type.isTemporal()) {
            return Optional.of("needs a number, date, time or duration, but the value has type " + type.label() + ".");
        }
        if (type == Type.DURATION) {
            return unless(
                    format.pattern().matches("[hH]{1,2}(:mm(:ss)?)?|mm?(:ss)?|ss?"),
                    "is not one such as h:mm:ss, h:mm or m:ss.");
        }
        try {
            Value sample = new Value();
            sample.setMoment(Days.NONE, 0, 0);
            String _ = format.formatter().apply(sample);
        } catch (IllegalArgumentException | DateTimeException e) {
            return Optional.of("does not suit type " + type.label() + ": " + e.getMessage() + ".");
        }
        return type.isNumber()
                ? unless(
                        format.pattern().replaceAll("'[^']*'", "").matches(".*[0#].*"),
                        "has no digits. Write one such as 0.00 or #,##0.")
                : PatternParts.cut(pattern).wrongLetter();
    }

    private static Optional<String> unless(boolean sound, String mistake) {
        return sound ? Optional.empty() : Optional.of(mistake);
    }
}
