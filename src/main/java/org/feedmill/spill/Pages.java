package org.feedmill.spill;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Room for entries that are written once and found again by their address. It may grow far past the heap. */
public final class Pages {
    private static final int FIRST_PAGE = 4096;
    private static final int LARGEST_PAGE = 16 << 20;

    private final SpillSpace space;
    private final List<ByteBuffer> pages = new ArrayList<>();

    public Pages(SpillSpace space) {
        this.space = space;
    }

    /** The address of so many new bytes, which lie in one page. It is never negative. */
    public long reserve(int size) {
        ByteBuffer page = pages.isEmpty() ? null : pages.getLast();
        if (page == null || page.remaining() < size) {
            page = space.allocate(
                    Math.max(size, page == null ? FIRST_PAGE : Math.min(2 * page.capacity(), LARGEST_PAGE)));
            pages.add(page);
        }
        int offset = page.position();
        page.position(offset + size);
        return (long) (pages.size() - 1) << Integer.SIZE | offset;
    }

    /** The page of an address, to be read and written at absolute places only. */
    public ByteBuffer page(long address) {
        return pages.get((int) (address >>> Integer.SIZE));
    }

    public static int offset(long address) {
        return (int) address;
    }
}
