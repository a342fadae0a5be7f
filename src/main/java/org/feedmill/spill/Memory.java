package org.feedmill.spill;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.feedmill.value.Words;

/** Bytes at addresses from 0, which are zero until written and may reach far past the heap. */
final class Memory {
    // Each page is as large as all before it, up to the largest.
    private static final int FIRST_BITS = 10;
    private static final int LARGEST_BITS = 24;
    private static final int LARGEST = 1 << LARGEST_BITS;

    private final SpillSpace space;
    private ByteBuffer[] pages = {};
    private long capacity;

    @SuppressWarnings({"UnusedVariable", "unused"}) // Storing it keeps the compiler from dropping the read.
    private byte prefetched;

    Memory(SpillSpace space) {
        this.space = space;
    }

    /** Makes the addresses below this one usable. */
    void extendTo(long end) {
        while (capacity < end) {
            ByteBuffer page = space.allocate(Math.clamp(capacity, 1 << FIRST_BITS, LARGEST));
            pages = Arrays.copyOf(pages, pages.length + 1);
            pages[pages.length - 1] = page;
            capacity += page.capacity();
        }
    }

    /** The address must be a multiple of eight. */
    long getLong(long address) {
        ByteBuffer page = page(address);
        return page.getLong(offset(page, address));
    }

    void putLong(long address, long value) {
        ByteBuffer page = page(address);
        page.putLong(offset(page, address), value);
    }

    /** A little-endian number, whose address must be a multiple of four. */
    int getInt(long address) {
        ByteBuffer page = page(address);
        return page.getInt(offset(page, address));
    }

    void putInt(long address, int value) {
        ByteBuffer page = page(address);
        page.putInt(offset(page, address), value);
    }

    /** Brings an address into the cache. In a loop of such calls, the processor waits for many far-apart ones at once. */
    void prefetch(long address) {
        ByteBuffer page = page(address);
        prefetched ^= page.get(offset(page, address));
    }

    void get(long address, byte[] into, int start, int length) {
        for (int done = 0; done < length; ) {
            ByteBuffer page = page(address + done);
            int offset = offset(page, address + done);
            int piece = Math.min(length - done, page.capacity() - offset);
            page.get(offset, into, start + done, piece);
            done += piece;
        }
    }

    /** Whether these bytes stand at the address, after an int that counts them. */
    boolean hasCounted(long address, byte[] bytes, int start, int end) {
        ByteBuffer page = page(address);
        int offset = offset(page, address);
        int length = end - start;
        if (page.getInt(offset) != length) {
            return false;
        }
        int shift = offset + Integer.BYTES - start;
        if (end + shift > page.capacity()) {
            byte[] joined = new byte[length];
            get(address + Integer.BYTES, joined, 0, length);
            return Arrays.equals(joined, 0, length, bytes, start, end);
        }
        int at = start;
        while (at <= end - Long.BYTES && page.getLong(at + shift) == Words.get(bytes, at)) {
            at += Long.BYTES;
        }
        while (at < end && page.get(at + shift) == bytes[at]) {
            at++;
        }
        return at == end;
    }

    void put(long address, byte[] bytes, int start, int length) {
        extendTo(address + length);
        for (int done = 0; done < length; ) {
            ByteBuffer page = page(address + done);
            int offset = offset(page, address + done);
            int piece = Math.min(length - done, page.capacity() - offset);
            page.put(offset, bytes, start + done, piece);
            done += piece;
        }
    }

    private ByteBuffer page(long address) {
        return pages[
                address < LARGEST
                        ? Long.SIZE - Long.numberOfLeadingZeros(address >>> FIRST_BITS)
                        : LARGEST_BITS - FIRST_BITS + (int) (address >>> LARGEST_BITS)];
    }

    private static int offset(ByteBuffer page, long address) {
        return (int) address & (page.capacity() - 1);
    }
}
