package org.feedmill.spill;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.LongConsumer;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Words;

/** Sorts numbers by their keys, and keeps the order of equal ones. What outgrows a few megabytes is merged from runs. */
public final class KeySorter {
    private static final int RUN_BYTES = 4 << 20;
    private static final int ENTRY_BYTES = 56;
    private static final int HEAD = 2 * Long.BYTES;

    /** The key's first bytes, as a number, spare most comparisons a look at the rest. */
    private static final class Entry implements Comparable<Entry> {
        final byte[] key;
        final long prefix;
        final long number;

        Entry(byte[] key, long number) {
            this.key = key;
            this.prefix = Long.reverseBytes(Words.get(key, 0));
            this.number = number;
        }

        @Override
        public int compareTo(Entry other) {
            return prefix != other.prefix
                    ? Long.compareUnsigned(prefix, other.prefix)
                    : key.length == Long.BYTES ? 0 : Arrays.compareUnsigned(key, other.key);
        }
    }

    /** The first entry of a run that has not been given yet. */
    private record Head(Entry entry, long next, long end) implements Comparable<Head> {
        @Override
        public int compareTo(Head other) {
            int order = entry.compareTo(other.entry);
            return order != 0 ? order : Long.compare(end, other.end);
        }
    }

    private final Memory runs;
    private final List<Entry> entries = new ArrayList<>();
    private final Queue<Head> heads = new PriorityQueue<>();
    private long bytesInHeap;
    private long bytesInRuns;

    public KeySorter(SpillSpace space) {
        this.runs = new Memory(space);
    }

    /** No key may start with another. */
    public void add(ByteSink key, long number) {
        byte[] padded = new byte[Math.max(Long.BYTES, (key.size() + Long.BYTES - 1) & -Long.BYTES)];
        System.arraycopy(key.bytes(), 0, padded, 0, key.size());
        entries.add(new Entry(padded, number));
        bytesInHeap += ENTRY_BYTES + padded.length;
        if (bytesInHeap > RUN_BYTES) {
            writeRun();
        }
    }

    private void writeRun() {
        Collections.sort(entries);
        long start = bytesInRuns;
        for (Entry entry : entries) {
            runs.put(bytesInRuns + HEAD, entry.key, 0, entry.key.length);
            runs.putLong(bytesInRuns, entry.number);
            runs.putLong(bytesInRuns + Long.BYTES, entry.key.length);
            bytesInRuns += HEAD + entry.key.length;
        }
        offer(start, bytesInRuns);
        entries.clear();
        bytesInHeap = 0;
    }

    private void offer(long address, long end) {
        if (address < end) {
            byte[] key = new byte[(int) runs.getLong(address + Long.BYTES)];
            runs.get(address + HEAD, key, 0, key.length);
            heads.add(new Head(new Entry(key, runs.getLong(address)), address + HEAD + key.length, end));
        }
    }

    /** Gives the numbers in order. */
    public void drain(LongConsumer taker) {
        if (heads.isEmpty()) {
            Collections.sort(entries);
            entries.forEach(entry -> taker.accept(entry.number));
        } else {
            writeRun();
            for (Head head = heads.poll(); head != null; head = heads.poll()) {
                offer(head.next, head.end);
                taker.accept(head.entry.number);
            }
        }
    }

    /** Makes it ready for other numbers, in the same room. */
    public void clear() {
        entries.clear();
        heads.clear();
        bytesInHeap = 0;
        bytesInRuns = 0;
    }
}
