package org.feedmill.spill;

import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.feedmill.value.Slots;
import org.feedmill.value.Value;
import org.feedmill.value.ValueKeys;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one table, each known by its address. They may grow far past the heap. It is filled as a stream, with what a
 * {@link StoredRowEncoder} writes; after that, any thread may read it.
 */
public final class RowStore extends OutputStream {
    private final SpillSpace space;
    private final List<Field> fields;
    private final Memory memory;
    private final Map<List<List<Integer>>, Partition> partitions = new HashMap<>();
    private long size;
    private @Nullable LongList addresses;

    public RowStore(SpillSpace space, List<Field> fields) {
        this.space = space;
        this.fields = fields;
        this.memory = new Memory(space);
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
        memory.put(size, bytes, start, length);
        size += length;
    }

    /** The address that the next row will have. */
    public long end() {
        return size;
    }

    /** All rows in their order. */
    public synchronized LongList addresses() {
        if (addresses == null) {
            addresses = new LongList(space);
            for (long address = 0; address < size; address += StoredRowEncoder.HEAD + memory.getInt(address)) {
                addresses.add(address);
            }
        }
        return addresses;
    }

    /** The rows, parted by the fields at these places. */
    public Partition by(List<Integer> keys) {
        return firstOfGroups(List.of(), keys);
    }

    /** The first row of each group, parted by the fields at the places {@code keys}. With no group fields, all rows. */
    public synchronized Partition firstOfGroups(List<Integer> group, List<Integer> keys) {
        Partition known = partitions.get(List.of(group, keys));
        if (known == null) {
            LongList rows = group.isEmpty()
                    ? addresses()
                    : by(Stream.concat(keys.stream(), group.stream()).toList()).firstRows();
            known = new Partition(space, memory, rows, keys.isEmpty() ? null : keyReader(keys));
            partitions.put(List.of(group, keys), known);
        }
        return known;
    }

    /** Gives the key that the fields at these places make, for one row after another. It is for one thread. */
    public LongFunction<ByteSink> keyReader(List<Integer> places) {
        Slots slots = new Slots();
        int needed = places.stream().max(Integer::compare).orElse(-1) + 1;
        List<Field> own = StoredRowDecoder.inNewSlots(fields.subList(0, needed), slots);
        Value[] row = Value.row(slots.count());
        LongConsumer loader = loader(own, row);
        Field[] parts = places.stream().map(own::get).toArray(Field[]::new);
        ByteSink key = new ByteSink();
        return address -> {
            loader.accept(address);
            key.resize(0);
            for (Field part : parts) {
                ValueKeys.write(part.held(), row[part.slot()], key);
            }
            return key;
        };
    }

    /** Puts the first fields of the row at an address into their slots, where they hold until the next. It is for one thread. */
    public LongConsumer loader(List<Field> first, Value[] row) {
        if (first.isEmpty()) {
            return address -> {};
        }
        StoredRowDecoder decoder = new StoredRowDecoder(first, row);
        ByteSink buffer = new ByteSink();
        return address -> {
            int length = memory.getInt(address);
            byte[] bytes = buffer.reserve(0, length);
            memory.get(address + StoredRowEncoder.HEAD, bytes, 0, length);
            decoder.decode(bytes);
        };
    }
}
