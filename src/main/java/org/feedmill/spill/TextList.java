package org.feedmill.spill;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import org.feedmill.value.ByteSink;

/** A list of texts that may grow far past the heap. */
public final class TextList {
    /** Each entry has its length, then its UTF-8. */
    private final Pages entries;

    private final LongList addresses;

    public TextList(SpillSpace space) {
        this.entries = new Pages(space);
        this.addresses = new LongList(space);
    }

    public int size() {
        return (int) addresses.size();
    }

    /** Gives the text's index. */
    public int add(String text) {
        byte[] utf8 = text.getBytes(UTF_8);
        long address = entries.reserve(Integer.BYTES + utf8.length);
        entries.page(address)
                .putInt(Pages.offset(address), utf8.length)
                .put(Pages.offset(address) + Integer.BYTES, utf8);
        addresses.add(address);
        return size() - 1;
    }

    /** Appends the text at an index that the list has. */
    public void copy(int index, ByteSink out) {
        long address = addresses.get(index);
        ByteBuffer page = entries.page(address);
        int length = page.getInt(Pages.offset(address));
        page.get(Pages.offset(address) + Integer.BYTES, out.reserve(out.size(), length), out.size(), length);
        out.resize(out.size() + length);
    }
}
