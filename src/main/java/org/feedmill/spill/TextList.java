package org.feedmill.spill;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.feedmill.value.ByteSink;

/** A list of texts that may grow far past the heap. */
public final class TextList {
    private final Memory utf8;

    /** Where each text starts, and after them where the last ends. */
    private final LongList starts;

    public TextList(SpillSpace space) {
        this.utf8 = new Memory(space);
        this.starts = new LongList(space, 1);
    }

    public int size() {
        return (int) starts.size() - 1;
    }

    /** Gives the text's index. */
    public int add(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        long start = starts.get(size());
        utf8.put(start, bytes, 0, bytes.length);
        starts.add(start + bytes.length);
        return size() - 1;
    }

    /** Appends the text at an index that the list has. */
    public void copy(int index, ByteSink out) {
        long start = starts.get(index);
        int length = (int) (starts.get(index + 1L) - start);
        utf8.get(start, out.reserve(out.size(), length), out.size(), length);
        out.resize(out.size() + length);
    }
}
