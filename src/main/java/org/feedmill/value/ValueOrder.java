package org.feedmill.value;

import java.time.Instant;
import java.util.Arrays;
import org.feedmill.Type;

/** Compares values by what they mean: 1.0 is 1.00, and one instant is the same at any offset. */
public final class ValueOrder {
    private ValueOrder() {}

    /** Compares two present values of one type. */
    public static int compare(Type type, Value a, Value b) {
        return switch (type) {
            case TEXT -> Arrays.compareUnsigned(a.bytes(), a.start(), a.end(), b.bytes(), b.start(), b.end());
            case INTEGER, DECIMAL, BOOLEAN -> Decimals.compare(a, b);
            case LIST -> throw new IllegalArgumentException("Lists have no order");
            case DURATION -> compare(a.number(), a.nanos(), b.number(), b.nanos());
            case DATE, TIME, DATETIME ->
                a.offset() == b.offset() || a.offset() == Value.NO_OFFSET || b.offset() == Value.NO_OFFSET
                        ? compare(a.day(), a.nanos(), b.day(), b.nanos())
                        : instant(a).compareTo(instant(b));
        };
    }

    /** Whether two values of one type are equal, or both null. */
    public static boolean areEqual(Type type, Value a, Value b) {
        if (a.isPresent() && b.isPresent()) {
            return compare(type, a, b) == 0;
        }
        return a.isNull() && b.isNull();
    }

    private static int compare(long major, long minor, long otherMajor, long otherMinor) {
        return major != otherMajor ? Long.compare(major, otherMajor) : Long.compare(minor, otherMinor);
    }

    private static Instant instant(Value value) {
        long midnight = Days.unpack(value.day()).toEpochDay() * Days.SECONDS_PER_DAY;
        return Instant.ofEpochSecond(midnight - value.offset(), value.nanos());
    }
}
