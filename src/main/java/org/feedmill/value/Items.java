package org.feedmill.value;

import java.util.Arrays;

/** The items of a list, each a saved copy of the same slots. */
public final class Items {
    private final int[] slots;
    private Value[] values = {};
    private int size;
    private long generation;

    public Items(int[] slots) {
        this.slots = slots;
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
        generation++;
    }

    /** Changes whenever the items are replaced. */
    long generation() {
        return generation;
    }

    /** Saves the slots as they are now. Text is not copied. */
    public void add(Value[] row) {
        int first = grow();
        for (int i = 0; i < slots.length; i++) {
            if (values[first + i] == null) {
                values[first + i] = new Value();
            }
            values[first + i].set(row[slots[i]]);
        }
    }

    /** Adds copies of a list's items that outlive their batch, and gives the bytes that they take. */
    public long addDetached(Value list) {
        long bytes = 0;
        for (int item = list.start(); item < list.end(); item++) {
            int first = grow();
            for (int i = 0; i < slots.length; i++) {
                values[first + i] = list.items().values[item * slots.length + i].detached();
                bytes += values[first + i].heapSize();
            }
        }
        return bytes;
    }

    private int grow() {
        int first = size++ * slots.length;
        if (first + slots.length > values.length) {
            values = Arrays.copyOf(values, 2 * first + slots.length);
        }
        return first;
    }

    int[] slots() {
        return slots;
    }

    void load(int item, Value[] row) {
        for (int i = 0; i < slots.length; i++) {
            row[slots[i]].set(values[item * slots.length + i]);
        }
    }

    boolean holdFaulty(int from, int to) {
        for (int i = from * slots.length; i < to * slots.length; i++) {
            if (values[i].holdsFaulty()) {
                return true;
            }
        }
        return false;
    }
}
