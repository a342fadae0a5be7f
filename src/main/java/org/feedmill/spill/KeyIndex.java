package org.feedmill.spill;

import java.nio.ByteBuffer;
import java.util.concurrent.ThreadLocalRandom;
import org.feedmill.value.Words;
import org.jspecify.annotations.Nullable;

/** A hash table from byte strings to numbers that may grow far past the heap. */
public final class KeyIndex {
    public static final long ABSENT = -1;

    /** A buffer holds at most 2 GB, so the table comes in parts, each of which grows on its own. */
    private static final int PART_BITS = 4;

    private static final int FIRST_SLOTS = 64;
    private static final int SLOT_BYTES = 2 * Long.BYTES;
    private static final int ENTRY_HEAD = Long.BYTES + Integer.BYTES;

    private static final long MIXER = 0x9E3779B97F4A7C15L;

    private final SpillSpace space;
    /** A sender who cannot know the seed cannot choose keys that collide. */
    private final long seed = ThreadLocalRandom.current().nextLong();
    /** Each slot has a key's hash, which is never 0, and the address of its entry. */
    private final @Nullable ByteBuffer[] parts = new ByteBuffer[1 << PART_BITS];

    private final int[] used = new int[1 << PART_BITS];
    /** Each entry has its number, then its key's length and bytes. */
    private final Memory entries;

    private long nextEntry;

    public KeyIndex(SpillSpace space) {
        this.space = space;
        this.entries = new Memory(space);
    }

    /** Gives the number that the key already has; or stores this one, which must not be negative, and gives ABSENT. */
    public long putIfAbsent(byte[] key, int start, int end, long number) {
        long hash = hash(key, start, end);
        int part = partOf(hash);
        ByteBuffer slots = withRoom(part);
        int slot = slotOf(slots, hash, key, start, end);
        if (slots.getLong(slot) != 0) {
            return numberAt(slots, slot);
        }
        slots.putLong(slot + Long.BYTES, append(key, start, end, number)).putLong(slot, hash);
        used[part]++;
        return ABSENT;
    }

    /** The key's number, or ABSENT. Any thread may call it, once nothing more is put. */
    public long get(byte[] key, int start, int end) {
        long hash = hash(key, start, end);
        ByteBuffer slots = parts[partOf(hash)];
        if (slots == null) {
            return ABSENT;
        }
        int slot = slotOf(slots, hash, key, start, end);
        return slots.getLong(slot) == 0 ? ABSENT : numberAt(slots, slot);
    }

    private static int partOf(long hash) {
        return (int) (hash >>> (Long.SIZE - PART_BITS));
    }

    /** The slot that has the key, or the free one where it belongs. */
    private int slotOf(ByteBuffer slots, long hash, byte[] key, int start, int end) {
        int slot = firstSlot(slots, hash);
        while (slots.getLong(slot) != 0
                && !(slots.getLong(slot) == hash && hasKey(slots.getLong(slot + Long.BYTES), key, start, end))) {
            slot = nextSlot(slots, slot);
        }
        return slot;
    }

    private long numberAt(ByteBuffer slots, int slot) {
        return entries.getLong(slots.getLong(slot + Long.BYTES));
    }

    private long hash(byte[] key, int start, int end) {
        long hash = seed;
        int at = start;
        // A whole word could cancel what the one before it changed, whatever the seed, so they go in by halves.
        for (; at <= end - Integer.BYTES; at += Integer.BYTES) {
            hash = mix(hash, Words.getInt(key, at));
        }
        for (; at < end; at++) {
            hash = mix(hash, key[at]);
        }
        return mix(hash, end - start) * MIXER | 1;
    }

    private static long mix(long hash, int next) {
        long product = (hash ^ Integer.toUnsignedLong(next)) * MIXER;
        return product ^ product >>> Integer.SIZE;
    }
    /** By the hash's top bits, so that growing walks both tables from start to end. */
    private static int firstSlot(ByteBuffer slots, long hash) {
        int slotBits = Integer.numberOfTrailingZeros(slots.capacity() / SLOT_BYTES);
        return (int) (hash << PART_BITS >>> (Long.SIZE - slotBits)) * SLOT_BYTES;
    }

    private static int nextSlot(ByteBuffer slots, int slot) {
        return (slot + SLOT_BYTES) & (slots.capacity() - 1);
    }

    private ByteBuffer withRoom(int part) {
        ByteBuffer old = parts[part];
        if (old != null && used[part] < old.capacity() / SLOT_BYTES / 4 * 3) {
            return old;
        }
        ByteBuffer grown =
                space.allocate(old == null ? FIRST_SLOTS * SLOT_BYTES : Math.multiplyExact(old.capacity(), 2));
        for (int from = 0; old != null && from < old.capacity(); from += SLOT_BYTES) {
            long hash = old.getLong(from);
            if (hash != 0) {
                int slot = firstSlot(grown, hash);
                while (grown.getLong(slot) != 0) {
                    slot = nextSlot(grown, slot);
                }
                grown.putLong(slot, hash).putLong(slot + Long.BYTES, old.getLong(from + Long.BYTES));
            }
        }
        parts[part] = grown;
        return grown;
    }

    private long append(byte[] key, int start, int end, long number) {
        long address = nextEntry;
        nextEntry += (ENTRY_HEAD + end - start + Long.BYTES - 1) & -Long.BYTES;
        entries.put(address + ENTRY_HEAD, key, start, end - start);
        entries.putLong(address, number);
        entries.putInt(address + Long.BYTES, end - start);
        return address;
    }

    private boolean hasKey(long address, byte[] key, int start, int end) {
        return entries.hasCounted(address + Long.BYTES, key, start, end);
    }
}
