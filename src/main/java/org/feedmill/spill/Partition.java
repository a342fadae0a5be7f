package org.feedmill.spill;

import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import org.feedmill.value.ByteSink;
import org.jspecify.annotations.Nullable;

/**
 * Rows in parts of equal keys, made in linear time. Parts are numbered in order of first appearance, and each keeps the
 * order of its rows. Once made, any thread may read it.
 */
public final class Partition {
    private static final int FETCHED_AT_ONCE = 64;

    private final SpillSpace space;
    private final Memory memory;
    private final @Nullable KeyIndex parts;
    private final LongList ends;
    private final LongList rows;

    /** With no keys, all rows are one part. */
    Partition(SpillSpace space, Memory memory, LongList given, @Nullable LongFunction<ByteSink> keys) {
        this.space = space;
        this.memory = memory;
        this.ends = new LongList(space);
        if (keys == null) {
            this.parts = null;
            this.rows = given;
            ends.add(given.size());
        } else {
            this.parts = new KeyIndex(space);
            this.rows = new LongList(space, given.size());
            place(given, number(given, keys, parts));
        }
    }

    /** Gives each row's part, and leaves the size of each part in {@code ends}. */
    private LongList number(LongList given, LongFunction<ByteSink> keys, KeyIndex index) {
        LongList partOfRow = new LongList(space, given.size());
        for (long row = 0; row < given.size(); row++) {
            ByteSink key = keys.apply(given.get(row));
            long part = index.putIfAbsent(key.bytes(), 0, key.size(), ends.size());
            if (part == KeyIndex.ABSENT) {
                part = ends.size();
                ends.add(0);
            }
            partOfRow.set(row, part);
        }
        // In a loop of its own, the processor can wait for many of these far-apart counts at once.
        for (long row = 0; row < given.size(); row++) {
            long part = partOfRow.get(row);
            ends.set(part, ends.get(part) + 1);
        }
        return partOfRow;
    }

    private void place(LongList given, LongList partOfRow) {
        long start = 0;
        for (long part = 0; part < ends.size(); part++) {
            long size = ends.get(part);
            ends.set(part, start);
            start += size;
        }
        for (long row = 0; row < given.size(); row++) {
            long part = partOfRow.get(row);
            long place = ends.get(part);
            rows.set(place, given.get(row));
            ends.set(part, place + 1);
        }
    }

    public long parts() {
        return ends.size();
    }

    /** The part with this key, or {@link KeyIndex#ABSENT}. */
    public long find(ByteSink key) {
        return parts == null ? 0 : parts.get(key.bytes(), 0, key.size());
    }

    /** The place of a part's first row. */
    public long start(long part) {
        return part == 0 ? 0 : ends.get(part - 1);
    }

    public long end(long part) {
        return ends.get(part);
    }

    /** The address of the row at a place. */
    public long row(long place) {
        return rows.get(place);
    }

    /** Gives the address of each row of a part. */
    public void forEach(long part, LongConsumer taker) {
        long end = end(part);
        for (long first = start(part); first < end; first += FETCHED_AT_ONCE) {
            long last = Math.min(end, first + FETCHED_AT_ONCE);
            for (long place = first; place < last; place++) {
                memory.prefetch(row(place));
            }
            for (long place = first; place < last; place++) {
                taker.accept(row(place));
            }
        }
    }

    LongList firstRows() {
        LongList first = new LongList(space);
        for (long part = 0; part < parts(); part++) {
            first.add(row(start(part)));
        }
        return first;
    }
}
