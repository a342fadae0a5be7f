package org.feedmill.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * A growing byte buffer. Hot loops take the array from {@link #reserve(int, int)} and keep their place in a local
 * variable, so that the size is not stored again for every few bytes.
 */
public final class ByteSink {
    private static final int SLACK = 256;

    private byte[] bytes = new byte[SLACK];
    private int size;

    /** The buffer itself, valid up to {@link #size()} and until the next write. */
    public byte[] bytes() {
        return bytes;
    }

    public int size() {
        return size;
    }

    /** Sets the size, to take back what was written or to keep what was put straight into the array. */
    public void resize(int newSize) {
        size = newSize;
    }

    /** The array, with room for so many bytes from the given place on. */
    public byte[] reserve(int at, int more) {
        if (more > bytes.length - at) {
            bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(at, more + SLACK), bytes.length + (bytes.length >> 1)));
        }
        return bytes;
    }

    public void put(char ascii) {
        reserve(size, 1)[size++] = (byte) ascii;
    }

    public void put(byte[] source, int start, int end) {
        System.arraycopy(source, start, reserve(size, end - start), size, end - start);
        size += end - start;
    }

    public void put(String text) {
        byte[] utf8 = text.getBytes(UTF_8);
        put(utf8, 0, utf8.length);
    }

    public void putNumber(long number) {
        size = Digits.put(number, reserve(size, Digits.ROOM), size);
    }

    @Override
    public String toString() {
        return Utf8.string(bytes, 0, size);
    }
}
