package org.feedmill.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A growing byte buffer that writes digits and short runs without allocating. */
public final class ByteSink {
    private static final int INITIAL_SIZE = 256;
    private static final int LONGEST_NUMBER = 20;
    private static final byte[] DIGIT_PAIRS = new byte[200];
    private static final long[] POWERS_OF_TEN = new long[Value.MAX_COMPACT_SCALE + 1];

    static {
        for (int pair = 0; pair < 100; pair++) {
            DIGIT_PAIRS[2 * pair] = (byte) ('0' + pair / 10);
            DIGIT_PAIRS[2 * pair + 1] = (byte) ('0' + pair % 10);
        }
        Arrays.setAll(POWERS_OF_TEN, power -> power == 0 ? 1 : POWERS_OF_TEN[power - 1] * 10);
    }

    private byte[] bytes = new byte[INITIAL_SIZE];
    private int size;

    public static long powerOfTen(int power) {
        return POWERS_OF_TEN[power];
    }

    /** The buffer itself, valid up to {@link #size()} and until the next write. */
    public byte[] bytes() {
        return bytes;
    }

    public int size() {
        return size;
    }

    /** Sets the size, to take back what was written or to keep what was put straight into {@link #reserve}. */
    public void resize(int newSize) {
        size = newSize;
    }

    /** The buffer, with room for this many more bytes. */
    public byte[] reserve(int more) {
        if (more > bytes.length - size) {
            int needed = Math.addExact(size, more);
            bytes = Arrays.copyOf(bytes, Math.max(needed + INITIAL_SIZE, size + (size >> 1)));
        }
        return bytes;
    }

    public void put(char ascii) {
        reserve(1)[size++] = (byte) ascii;
    }

    public void put(byte[] source) {
        put(source, 0, source.length);
    }

    public void put(byte[] source, int start, int end) {
        System.arraycopy(source, start, reserve(end - start), size, end - start);
        size += end - start;
    }

    public void put(String text) {
        put(text.getBytes(UTF_8));
    }

    public void putTwoDigits(int number) {
        byte[] out = reserve(2);
        out[size] = DIGIT_PAIRS[2 * number];
        out[size + 1] = DIGIT_PAIRS[2 * number + 1];
        size += 2;
    }

    public void putNumber(long number) {
        if (number == Long.MIN_VALUE) {
            put(Long.toString(number));
            return;
        }
        if (number < 0) {
            put('-');
        }
        long magnitude = Math.abs(number);
        // 1233 / 4096 is log10(2), which leaves one comparison to find the number of digits.
        int atLeast = ((Long.SIZE - Long.numberOfLeadingZeros(magnitude)) * 1233) >>> 12;
        putDigits(magnitude, (magnitude | 1) >= POWERS_OF_TEN[atLeast] ? atLeast + 1 : atLeast);
    }

    /** Exactly so many digits of a number that is not negative, with leading zeros. */
    public void putDigits(long number, int digits) {
        byte[] out = reserve(LONGEST_NUMBER);
        long rest = number;
        int at = size + digits;
        while (at - size >= 2) {
            long quotient = rest / 100;
            int pair = 2 * (int) (rest - quotient * 100);
            at -= 2;
            out[at] = DIGIT_PAIRS[pair];
            out[at + 1] = DIGIT_PAIRS[pair + 1];
            rest = quotient;
        }
        if (at > size) {
            out[size] = (byte) ('0' + rest);
        }
        size += digits;
    }

    @Override
    public String toString() {
        return Utf8.string(bytes, 0, size);
    }
}
