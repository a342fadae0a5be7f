package org.feedmill.value;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;

import org.feedmill.Type;

/**
 * Writes values as keys: bytes that are equal just when the values are, and that sort as the values do, with null last. No
 * key starts with another of its type, so several in a row make a key too. Integers and decimals share one form.
 */
public final class ValueKeys {
    // No other key starts with 0 or NULL, so inverting one for a descending order still leaves null last.
    private static final byte NULL = (byte) 0xFF;
    private static final int END = 1;
    private static final int ZERO = 0x80;

    /** Numbers of up to so many places before or after the point have their size in their first byte. */
    private static final int USUAL_PLACES = 60;

    private ValueKeys() {}

    /** Whether values of these types can have equal keys. */
    public static boolean areAlike(Type one, Type other) {
        return one == other || (one.isNumber() && other.isNumber());
    }

    public static void write(Type type, Value value, ByteSink out) {
        if (!value.isPresent()) {
            put(NULL, 1, out);
            return;
        }
        switch (type) {
            case TEXT -> text(value, out);
            case INTEGER, DECIMAL, BOOLEAN -> number(value, out);
            case DATE -> put((long) END << Integer.SIZE | value.day(), 1 + Integer.BYTES, out);
            case TIME, DATETIME -> moment(value, out);
            case DURATION -> seconds(value.number(), value.nanos(), out);
            case LIST -> throw new IllegalArgumentException("A list is no key");
        }
    }

    public static void writeDescending(Type type, Value value, ByteSink out) {
        int start = out.size();
        write(type, value, out);
        if (value.isPresent()) {
            invert(out, start);
        }
    }

    /** The keys in a sink, for a map in the heap. */
    public static String asText(ByteSink keys) {
        return new String(keys.bytes(), 0, keys.size(), ISO_8859_1);
    }

    /** UTF-8 leaves the highest bytes unused, so moving all up makes room for the end. */
    private static void text(Value value, ByteSink out) {
        byte[] text = value.bytes();
        int at = out.size();
        byte[] key = out.reserve(at, value.end() - value.start() + 1);
        for (int from = value.start(), end = value.end(); from < end; from++) {
            key[at++] = (byte) (text[from] + END + 1);
        }
        key[at] = END;
        out.resize(at + 1);
    }

    private static void number(Value value, ByteSink out) {
        int start = out.size();
        int sign = Decimals.signum(value);
        if (sign == 0) {
            put(ZERO, 1, out);
            return;
        }
        // The digits stand further on, clear of what is then made of them.
        int first = start + 2 * Long.BYTES;
        out.reserve(start, 2 * Long.BYTES);
        out.resize(first);
        if (value.isCompact()) {
            out.putNumber(value.number());
        } else {
            byte[] digits = value.decimal().unscaledValue().toString().getBytes(US_ASCII);
            out.put(digits, 0, digits.length);
        }
        first += sign < 0 ? 1 : 0;
        int end = out.size();
        out.resize(start);
        size(end - first - (value.isCompact() ? value.scale() : value.decimal().scale()), out);
        digits(first, end, out);
        if (sign < 0) {
            invert(out, start);
        }
    }

    private static void size(int places, ByteSink out) {
        int usual = Math.clamp(places, -USUAL_PLACES, USUAL_PLACES);
        put(ZERO + 1 + USUAL_PLACES + usual, 1, out);
        if (Math.abs(usual) == USUAL_PLACES) {
            put(places ^ Integer.MIN_VALUE, Integer.BYTES, out);
        }
    }

    private static void digits(int first, int last, ByteSink out) {
        byte[] key = out.bytes();
        int end = last;
        while (key[end - 1] == '0') {
            end--;
        }
        int at = out.size();
        for (int from = first; from < end; from += 2) {
            key[at++] = (byte) (1 + 10 * (key[from] - '0') + (from + 1 < end ? key[from + 1] - '0' : 0));
        }
        key[at] = 0;
        out.resize(at + 1);
    }

    /** A time with an offset is its instant, and never equals one without. */
    private static void moment(Value value, ByteSink out) {
        boolean hasOffset = value.offset() != Value.NO_OFFSET;
        long midnight = Days.unpack(value.day()).toEpochDay() * Days.SECONDS_PER_DAY;
        seconds(
                midnight + value.nanos() / Days.NANOS_PER_SECOND - (hasOffset ? value.offset() : 0),
                value.nanos() % Days.NANOS_PER_SECOND,
                out);
        put(hasOffset ? 1 : 0, 1, out);
    }

    private static void seconds(long seconds, long nanos, ByteSink out) {
        // The first byte has the sign and the length, so that the bytes that tell times apart come early.
        int length = (Long.SIZE + 7 - Long.numberOfLeadingZeros(seconds < 0 ? ~seconds : seconds)) / Byte.SIZE;
        put(seconds < 0 ? ZERO - 1 - length : ZERO + length, 1, out);
        put(seconds, length, out);
        put(nanos, Integer.BYTES, out);
    }

    /** The low bytes of a number, the highest first. */
    private static void put(long number, int length, ByteSink out) {
        Words.set(
                out.reserve(out.size(), Long.BYTES),
                out.size(),
                Long.reverseBytes(number << (Byte.SIZE * (Long.BYTES - length))));
        out.resize(out.size() + length);
    }

    private static void invert(ByteSink out, int start) {
        byte[] key = out.bytes();
        for (int at = start; at < out.size(); at++) {
            key[at] = (byte) ~key[at];
        }
    }
}
