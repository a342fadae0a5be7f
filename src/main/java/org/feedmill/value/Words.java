package org.feedmill.value;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Looks at eight bytes at a time. A mask has the top bit set in each byte that it picks out. */
public final class Words {
    public static final long TOP_BITS = 0x8080808080808080L;

    private static final long ONES = 0x0101010101010101L;
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    public static int getInt(byte[] bytes, int at) {
        return (int) INTS.get(bytes, at);
    }

    public static void setInt(byte[] bytes, int at, int half) {
        INTS.set(bytes, at, half);
    }

    public static long get(byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at);
    }

    public static void set(byte[] bytes, int at, long word) {
        LONGS.set(bytes, at, word);
    }

    /** Up to eight ASCII characters as a word. */
    public static long of(String ascii) {
        return get(Arrays.copyOf(ascii.getBytes(US_ASCII), Long.BYTES), 0);
    }

    /** The bytes up to the last one that is not zero. */
    public static int length(long word) {
        return Long.BYTES - (Long.numberOfLeadingZeros(word) >>> 3);
    }

    /** A word with the same value in each byte. */
    public static long repeat(int value) {
        return ONES * (value & 0xFF);
    }

    /** Picks every byte that equals the repeated one. After the first, it may pick others too. */
    public static long equalTo(long word, long repeated) {
        return below(word ^ repeated, ONES);
    }

    /** Picks every ASCII byte below the repeated one. After the first, it may pick others too. */
    public static long below(long word, long repeated) {
        return (word - repeated) & ~word & TOP_BITS;
    }

    /** The place, from 0 to 7, of the first byte that a mask picks; 8 if it picks none. */
    public static int first(long mask) {
        return Long.numberOfTrailingZeros(mask) >>> 3;
    }

    /** A mask as eight bits, one for each byte. */
    public static byte toBits(long mask) {
        return (byte) ((mask * 0x0002040810204081L) >>> 56);
    }
}
