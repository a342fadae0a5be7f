package org.feedmill.value;

import java.util.Arrays;

/**
 * Writes numbers, eight digits at a time, into an array that has room for them and a word more. Each method that writes
 * gives the place after the number.
 */
public final class Digits {
    /** Enough bytes for any long. */
    static final int ROOM = 20 + Long.BYTES;

    private static final long ZEROS = Words.repeat('0');
    private static final long EIGHT_DIGITS = 100_000_000;
    private static final long[] POWERS_OF_TEN = new long[19];

    static {
        Arrays.setAll(POWERS_OF_TEN, power -> power == 0 ? 1 : POWERS_OF_TEN[power - 1] * 10);
    }

    private Digits() {}

    public static long powerOfTen(int power) {
        return POWERS_OF_TEN[power];
    }

    static int put(long number, byte[] out, int at) {
        if (number >= 0) {
            return putExactly(number, count(number), out, at);
        }
        out[at] = '-';
        // The smallest long has no positive twin, so the last digit goes on its own.
        int last = number <= -10 ? put(-(number / 10), out, at + 1) : at + 1;
        return putExactly(-(number % 10), 1, out, last);
    }

    private static int count(long number) {
        // 1233 / 4096 is log10(2), which leaves one comparison to find the number of digits.
        int atLeast = ((Long.SIZE - Long.numberOfLeadingZeros(number)) * 1233) >>> 12;
        return (number | 1) >= POWERS_OF_TEN[atLeast] ? atLeast + 1 : atLeast;
    }

    /** So many digits of a number that is not negative, with leading zeros. */
    static int putExactly(long number, int digits, byte[] out, int at) {
        if (digits <= Long.BYTES) {
            Words.set(out, at, eightDigits(number) >>> (Byte.SIZE * (Long.BYTES - digits)));
        } else {
            int last = putExactly(number / EIGHT_DIGITS, digits - Long.BYTES, out, at);
            Words.set(out, last, eightDigits(number % EIGHT_DIGITS));
        }
        return at + digits;
    }

    private static long eightDigits(long number) {
        long halves = number / 10_000 | (number % 10_000) << 32;
        // Multiplying and shifting divides both halves by 100 at once.
        long hundreds = ((halves * 10_486) >>> 20) & 0x0000007F0000007FL;
        return pairs(hundreds | (halves - hundreds * 100) << 16, 0x000F000F000F000FL) | ZEROS;
    }

    /**
     * Parts each number below 100 in a word into its tens, which stay in its byte, and its ones, in the next.
     *
     * @param places has 0x0F in each byte that holds such a number
     */
    static long pairs(long numbers, long places) {
        long tens = ((numbers * 103) >>> 10) & places;
        return tens | (numbers - tens * 10) << Byte.SIZE;
    }
}
