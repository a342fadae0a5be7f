package org.feedmill.value;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.time.Duration;
import org.feedmill.Type;

/** The one written form of each type: its JSON form, less quotes and escapes. */
public final class ValueText {
    /** Room for any value but text and large decimals, and for a last word that counts only in part. */
    private static final int LONGEST_USUAL = 56;

    private static final long TRUE = Words.of("true");
    private static final long FALSE = Words.of("false");

    private static final long YEAR_AND_MONTH = Words.of("0000-00-");
    private static final long CLOCK = Words.of("00:00:00");

    private ValueText() {}

    public static String of(Type type, Value value) {
        ByteSink out = new ByteSink();
        write(type, value, out);
        return out.toString();
    }

    /** The text for a message, cut short if it is long. */
    public static String excerpt(Type type, Value value) {
        ByteSink out = new ByteSink();
        write(type, value, out);
        return Utf8.excerpt(out.bytes(), 0, out.size());
    }

    public static void write(Type type, Value value, ByteSink out) {
        out.resize(write(type, value, out.reserve(out.size(), room(type, value)), out.size()));
    }

    /** Enough bytes to write the value. */
    public static int room(Type type, Value value) {
        if (type == Type.TEXT) {
            return value.end() - value.start();
        }
        return value.isCompact()
                ? LONGEST_USUAL
                : value.decimal().precision() + value.decimal().scale() + LONGEST_USUAL;
    }

    /** Writes into an array that has {@link #room}, and gives the place after the value. */
    public static int write(Type type, Value value, byte[] out, int at) {
        return switch (type) {
            case TEXT -> copy(value.bytes(), value.start(), value.end(), out, at);
            case INTEGER -> value.isCompact() ? Digits.put(value.number(), out, at) : decimal(value, out, at);
            case LIST -> throw new IllegalArgumentException("A list is written item by item");
            case DECIMAL -> decimal(value, out, at);
            case BOOLEAN -> {
                Words.set(out, at, value.isTrue() ? TRUE : FALSE);
                yield at + (value.isTrue() ? "true".length() : "false".length());
            }
            case DATE -> date(value.day(), out, at);
            case TIME -> time(value, out, at);
            case DATETIME -> time(value, out, put('T', out, date(value.day(), out, at)));
            case DURATION -> duration(value.number(), value.nanos(), out, at);
        };
    }

    private static int decimal(Value value, byte[] out, int start) {
        if (!value.isCompact() || value.number() == Long.MIN_VALUE) {
            return copy(value.decimal().toPlainString(), out, start);
        }
        long magnitude = Math.abs(value.number());
        long unit = Digits.powerOfTen(value.scale());
        long whole = magnitude / unit;
        int at = Digits.put(whole, out, value.number() < 0 ? put('-', out, start) : start);
        return value.scale() == 0
                ? at
                : Digits.putExactly(magnitude - whole * unit, value.scale(), out, put('.', out, at));
    }

    private static int date(int day, byte[] out, int at) {
        long year = Days.year(day);
        long numbers = year / 100 | (year % 100) << 16 | (long) Days.month(day) << 40;
        Words.set(out, at, Digits.pairs(numbers, 0x00000F00000F000FL) | YEAR_AND_MONTH);
        Words.set(out, at + Long.BYTES, Digits.pairs(Days.dayOfMonth(day), 0x0F) | CLOCK);
        return at + "0000-00-00".length();
    }

    private static int time(Value value, byte[] out, int start) {
        Words.set(out, start, clock(value.nanos() / Days.NANOS_PER_SECOND));
        int at = fraction(value.nanos() % Days.NANOS_PER_SECOND, out, start + "00:00:00".length());
        return value.offset() == Value.NO_OFFSET ? at : offset(value.offset(), out, at);
    }

    private static int offset(int seconds, byte[] out, int start) {
        if (seconds == 0) {
            return put('Z', out, start);
        }
        int at = put(seconds < 0 ? '-' : '+', out, start);
        Words.set(out, at, clock(Math.abs(seconds)));
        return at + (seconds % 60 == 0 ? "00:00" : "00:00:00").length();
    }

    private static long clock(long seconds) {
        long numbers = seconds / 3600 | (seconds / 60 % 60) << 24 | (seconds % 60) << 48;
        return Digits.pairs(numbers, 0x000F00000F00000FL) | CLOCK;
    }

    private static int fraction(long nanos, byte[] out, int at) {
        if (nanos == 0) {
            return at;
        }
        long digits = nanos;
        int count = 9;
        for (; digits % 10 == 0; count--) {
            digits /= 10;
        }
        return Digits.putExactly(digits, count, out, put('.', out, at));
    }

    private static int duration(long seconds, long nanos, byte[] out, int start) {
        if (seconds < 0) {
            return copy(Duration.ofSeconds(seconds, nanos).toString(), out, start);
        }
        int at = put('T', out, put('P', out, start));
        at = unit(seconds / 3600, 'H', out, at);
        at = unit(seconds / 60 % 60, 'M', out, at);
        if (seconds % 60 == 0 && nanos == 0 && seconds != 0) {
            return at;
        }
        return put('S', out, fraction(nanos, out, Digits.put(seconds % 60, out, at)));
    }

    private static int unit(long count, char letter, byte[] out, int at) {
        return count == 0 ? at : put(letter, out, Digits.put(count, out, at));
    }

    private static int put(char ascii, byte[] out, int at) {
        out[at] = (byte) ascii;
        return at + 1;
    }

    private static int copy(String ascii, byte[] out, int at) {
        return copy(ascii.getBytes(US_ASCII), 0, ascii.length(), out, at);
    }

    private static int copy(byte[] text, int start, int end, byte[] out, int at) {
        System.arraycopy(text, start, out, at, end - start);
        return at + end - start;
    }
}
