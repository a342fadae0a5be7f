package org.feedmill.spill;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.feedmill.value.ByteSink;

/** A list of texts that may grow far past the heap. */
public final class TextList {
    private static final int CHUNK_BITS = 12;
    private static final int IN_CHUNK = (1 << CHUNK_BITS) - 1;

    private final SpillSpace space;

    /** Each entry has its length, then its UTF-8. */
    private final Pages entries;

    private final List<ByteBuffer> addresses = new ArrayList<>();
    private int size;

    public TextList(SpillSpace space) {
        this.space = space;
        this.entries = new Pages(space);
    }

    public int size() {
        return size;
    }

    /** Gives the text's index. */
    public int add(String text) {
        byte[] utf8 = text.getBytes(UTF_8);
        long address = entries.reserve(Integer.BYTES + utf8.length);
        entries.page(address)
                .putInt(Pages.offset(address), utf8.length)
                .put(Pages.offset(address) + Integer.BYTES, utf8);
        if (size >>> CHUNK_BITS == addresses.size()) {
            addresses.add(space.allocate(Long.BYTES << CHUNK_BITS));
        }
        addresses.get(size >>> CHUNK_BITS).putLong((size & IN_CHUNK) * Long.BYTES, address);
        return size++;
    }

    /** Appends the text at an index that the list has. */
    public void copy(int index, ByteSink out) {
        long address = addresses.get(index >>> CHUNK_BITS).getLong((index & IN_CHUNK) * Long.BYTES);
        ByteBuffer page = entries.page(address);
        int length = page.getInt(Pages.offset(address));
        page.get(Pages.offset(address) + Integer.BYTES, out.reserve(out.size(), length), out.size(), length);
        out.resize(out.size() + length);
    }
}
