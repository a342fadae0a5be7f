package org.feedmill.spill;

/** A list of numbers that may grow far past the heap. */
public final class LongList {
    private final Memory memory;
    private long size;

    public LongList(SpillSpace space) {
        this(space, 0);
    }

    /** So many zeros. */
    public LongList(SpillSpace space, long size) {
        this.memory = new Memory(space);
        this.size = size;
        memory.extendTo(size * Long.BYTES);
    }

    public long size() {
        return size;
    }

    public long get(long index) {
        return memory.getLong(index * Long.BYTES);
    }

    public void set(long index, long value) {
        memory.putLong(index * Long.BYTES, value);
    }

    public void add(long value) {
        memory.extendTo(++size * Long.BYTES);
        set(size - 1, value);
    }
}
