package org.feedmill.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.feedmill.Type;
import org.feedmill.spi.Result;
import org.jspecify.annotations.Nullable;

/** Moves values between slots and the JDK's classes. */
public final class JavaValues {
    private JavaValues() {}

    /** A field's value as the class that its declared type names. */
    public static @Nullable Object of(Field field, Value[] row) {
        Value value = row[field.slot()];
        if (!value.isPresent()) {
            return null;
        }
        return switch (field.declared()) {
            case TEXT -> field.held() == Type.TEXT ? value.text() : ValueText.of(field.held(), value);
            case INTEGER ->
                value.isCompact() ? (Object) value.number() : value.decimal().toBigInteger();
            case DECIMAL -> value.decimal();
            case BOOLEAN -> value.isTrue();
            case DATE, TIME, DATETIME -> temporal(field.held(), value);
            case DURATION -> duration(value);
            case LIST -> {
                List<@Nullable Object> items = new ArrayList<>(value.end() - value.start());
                new ItemCursor(row)
                        .forEach(
                                value,
                                () -> items.add(
                                        field.isGrouped()
                                                ? of(field.item(), row)
                                                : of(field.item().get(0), row)));
                yield Collections.unmodifiableList(items);
            }
        };
    }

    private static Map<String, @Nullable Object> of(List<Field> fields, Value[] row) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        fields.forEach(field -> values.put(field.name(), of(field, row)));
        return Collections.unmodifiableMap(values);
    }

    /** Sets a slot for each result of a plug-in, or throws if the values are not the declared ones. */
    public static void setAll(List<Result> results, List<? extends @Nullable Object> values, Value[] into) {
        if (values.size() != results.size()) {
            throw new IllegalArgumentException("it declares " + results.size() + " results, but gave " + values.size());
        }
        for (int i = 0; i < into.length; i++) {
            Object value = values.get(i);
            if (value == null) {
                into[i].setNull();
            } else if (!set(results.get(i).type(), value, into[i])) {
                throw new IllegalArgumentException(
                        "its result '" + results.get(i).name() + "' has type "
                                + results.get(i).type().label() + ", which cannot hold the "
                                + value.getClass().getName() + " that it gave");
            }
        }
    }

    /** Sets a value that is no list, unless the type cannot hold it; says whether it did. */
    public static boolean set(Type type, Object value, Value into) {
        if (type == Type.TEXT && value instanceof String text) {
            into.setText(text);
        } else if (type.isNumber() && (value instanceof Long || value instanceof Integer)) {
            into.setInteger(((Number) value).longValue());
        } else if (type.isNumber() && value instanceof BigInteger large) {
            into.setDecimal(new BigDecimal(large));
        } else if (type == Type.DECIMAL && value instanceof BigDecimal decimal) {
            into.setDecimal(decimal);
        } else if (type == Type.BOOLEAN && value instanceof Boolean truth) {
            into.setBoolean(truth);
        } else if (type == Type.DURATION && value instanceof Duration duration) {
            into.setDuration(duration);
        } else {
            boolean fits = (type == Type.DATE && value instanceof LocalDate)
                    || (type == Type.TIME && (value instanceof LocalTime || value instanceof OffsetTime))
                    || (type == Type.DATETIME && (value instanceof LocalDateTime || value instanceof OffsetDateTime));
            return fits && setTemporal((Temporal) value, into);
        }
        return true;
    }

    /** A present date, time or datetime; the last two with their offset if they have one. */
    public static Temporal temporal(Type type, Value value) {
        if (type == Type.DATE) {
            return Days.unpack(value.day());
        }
        LocalTime time = LocalTime.ofNanoOfDay(value.nanos());
        if (value.offset() == Value.NO_OFFSET) {
            return type == Type.TIME ? time : Days.unpack(value.day()).atTime(time);
        }
        OffsetTime placed = time.atOffset(ZoneOffset.ofTotalSeconds(value.offset()));
        return type == Type.TIME ? placed : Days.unpack(value.day()).atTime(placed);
    }

    /** Sets a date, time or datetime, unless its year is not from 1 to 9999; says whether it did. */
    public static boolean setTemporal(TemporalAccessor temporal, Value into) {
        LocalDate date = temporal.query(TemporalQueries.localDate());
        LocalTime time = temporal.query(TemporalQueries.localTime());
        ZoneOffset offset = temporal.query(TemporalQueries.offset());
        if (date != null && (date.getYear() < 1 || date.getYear() > Days.LAST_YEAR)) {
            return false;
        }
        into.setMoment(
                date == null ? Days.NONE : Days.pack(date),
                time == null ? 0 : time.toNanoOfDay(),
                offset == null ? Value.NO_OFFSET : offset.getTotalSeconds());
        return true;
    }

    public static Duration duration(Value value) {
        return Duration.ofSeconds(value.number(), value.nanos());
    }

    /** A present duration as a number. */
    public static BigDecimal seconds(Value value) {
        BigDecimal whole = BigDecimal.valueOf(value.number());
        return value.nanos() == 0 ? whole : whole.add(BigDecimal.valueOf(value.nanos(), Days.NANO_SCALE));
    }

    /** Sets a duration to the nearest nanosecond, unless it is too long; says whether it did. */
    public static boolean setSeconds(BigDecimal seconds, Value into) {
        BigDecimal rounded = seconds.setScale(Days.NANO_SCALE, RoundingMode.HALF_UP);
        BigDecimal whole = rounded.setScale(0, RoundingMode.FLOOR);
        into.setDuration(
                whole.longValue(), rounded.subtract(whole).unscaledValue().longValue());
        return whole.unscaledValue().bitLength() < Long.SIZE;
    }
}
