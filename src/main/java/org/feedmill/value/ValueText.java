package org.feedmill.value;

import java.time.Duration;

/** The one written form of each type: its JSON form, less quotes and escapes. */
public final class ValueText {
    private static final byte[] TRUE = {'t', 'r', 'u', 'e'};
    private static final byte[] FALSE = {'f', 'a', 'l', 's', 'e'};

    private ValueText() {}

    public static String of(Type type, Value value) {
        ByteSink out = new ByteSink();
        write(type, value, out);
        return out.toString();
    }

    public static void write(Type type, Value value, ByteSink out) {
        switch (type) {
            case TEXT -> out.put(value.bytes(), value.start(), value.end());
            case INTEGER -> out.putNumber(value.number());
            case DECIMAL -> decimal(value, out);
            case BOOLEAN -> out.put(value.isTrue() ? TRUE : FALSE);
            case DATE -> date(value.day(), out);
            case TIME -> time(value, out);
            case DATETIME -> {
                date(value.day(), out);
                out.put('T');
                time(value, out);
            }
            case DURATION -> duration(value.number(), value.nanos(), out);
        }
    }

    private static void decimal(Value value, ByteSink out) {
        if (!value.isCompact() || value.number() == Long.MIN_VALUE) {
            out.put(value.decimal().toPlainString());
            return;
        }
        if (value.number() < 0) {
            out.put('-');
        }
        long magnitude = Math.abs(value.number());
        long unit = ByteSink.powerOfTen(value.scale());
        out.putNumber(magnitude / unit);
        if (value.scale() > 0) {
            out.put('.');
            out.putDigits(magnitude % unit, value.scale());
        }
    }

    private static void date(int day, ByteSink out) {
        out.putTwoDigits(Days.year(day) / 100);
        out.putTwoDigits(Days.year(day) % 100);
        out.put('-');
        out.putTwoDigits(Days.month(day));
        out.put('-');
        out.putTwoDigits(Days.dayOfMonth(day));
    }

    private static void time(Value value, ByteSink out) {
        int seconds = (int) (value.nanos() / Days.NANOS_PER_SECOND);
        hoursAndMinutes(seconds, out);
        out.put(':');
        out.putTwoDigits(seconds % 60);
        fraction(value.nanos() % Days.NANOS_PER_SECOND, out);
        if (value.offset() != Value.NO_OFFSET) {
            offset(value.offset(), out);
        }
    }

    private static void offset(int seconds, ByteSink out) {
        if (seconds == 0) {
            out.put('Z');
            return;
        }
        out.put(seconds < 0 ? '-' : '+');
        hoursAndMinutes(Math.abs(seconds), out);
        if (seconds % 60 != 0) {
            out.put(':');
            out.putTwoDigits(Math.abs(seconds) % 60);
        }
    }

    private static void hoursAndMinutes(int seconds, ByteSink out) {
        out.putTwoDigits(seconds / 3600);
        out.put(':');
        out.putTwoDigits(seconds / 60 % 60);
    }

    private static void fraction(long nanos, ByteSink out) {
        if (nanos == 0) {
            return;
        }
        long digits = nanos;
        int count = 9;
        for (; digits % 10 == 0; count--) {
            digits /= 10;
        }
        out.put('.');
        out.putDigits(digits, count);
    }

    private static void duration(long seconds, long nanos, ByteSink out) {
        if (seconds < 0) {
            out.put(Duration.ofSeconds(seconds, nanos).toString());
            return;
        }
        out.put('P');
        out.put('T');
        unit(seconds / 3600, 'H', out);
        unit(seconds / 60 % 60, 'M', out);
        if (seconds % 60 != 0 || nanos != 0 || seconds == 0) {
            out.putNumber(seconds % 60);
            fraction(nanos, out);
            out.put('S');
        }
    }

    private static void unit(long count, char letter, ByteSink out) {
        if (count != 0) {
            out.putNumber(count);
            out.put(letter);
        }
    }
}
