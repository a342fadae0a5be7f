package org.feedmill.write;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.feedmill.value.Field;
import org.feedmill.value.Items;
import org.feedmill.value.JavaValues;
import org.feedmill.value.Slots;
import org.feedmill.value.Value;
import org.feedmill.value.Words;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link StoredRowEncoder} wrote, one row after another, into slots of its own. */
public final class StoredRows implements Closeable {
    private static final int BUFFER_SIZE = 1 << 16;

    private final DataInputStream in;
    private final List<Field> fields;
    private final Value[] row;
    /** The items of each list, by its slot. */
    private final Map<Integer, Items> lists = new HashMap<>();

    private byte[] bytes = new byte[Long.BYTES];
    private int at;

    public StoredRows(Path file, List<Field> stored) throws IOException {
        Slots slots = new Slots();
        this.fields = inOwnSlots(stored, slots);
        this.row = Value.row(slots.count());
        this.in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file), BUFFER_SIZE));
    }

    private static List<Field> inOwnSlots(List<Field> stored, Slots slots) {
        return stored.stream()
                .map(it -> new Field(
                        it.name(),
                        slots.next(),
                        it.held(),
                        it.declared(),
                        it.format(),
                        inOwnSlots(it.item(), slots),
                        it.isGrouped()))
                .toList();
    }

    /** Moves to the next row, and says whether there was one. */
    public boolean next() throws IOException {
        if (in.readNBytes(bytes, 0, Long.BYTES) == 0) {
            return false;
        }
        int length = (int) Words.get(bytes, 0);
        bytes = length <= bytes.length ? bytes : new byte[length + length / 2];
        in.readFully(bytes, 0, length);
        at = 0;
        lists.values().forEach(Items::clear);
        readAll(fields);
        return true;
    }

    /** A value of the row, as the class that its type names. */
    public @Nullable Object value(int field) {
        return JavaValues.of(fields.get(field), row);
    }

    /** A value of the row as a preview shows it. */
    public String shown(int field) {
        return new ShownText(fields.get(field), row).get();
    }

    private void readAll(List<Field> all) {
        for (Field field : all) {
            long first = word();
            if (first == StoredRowEncoder.NULL) {
                row[field.slot()].setNull();
            } else {
                read(field, first, row[field.slot()]);
            }
        }
    }

    private void read(Field field, long first, Value into) {
        switch (field.held()) {
            case TEXT -> readText(first, into);
            case INTEGER, DECIMAL, BOOLEAN -> {
                if (first == StoredRowEncoder.LARGE) {
                    readText(word(), into);
                    into.setDecimal(new BigDecimal(into.text()));
                } else {
                    into.setDecimal(word(), (int) first);
                }
            }
            case DATE, TIME, DATETIME -> into.setMoment((int) (first >> Integer.SIZE), word(), (int) first);
            case DURATION -> into.setDuration(word(), first);
            case LIST -> {
                Items items = lists.computeIfAbsent(
                        field.slot(),
                        slot -> new Items(
                                field.item().stream().mapToInt(Field::slot).toArray()));
                int start = items.size();
                for (long item = 0; item < first; item++) {
                    readAll(field.item());
                    items.add(row);
                }
                into.setList(items, start, items.size());
            }
        }
    }

    private void readText(long length, Value into) {
        into.setText(bytes, at, at + (int) length);
        at += (int) length;
    }

    private long word() {
        at += Long.BYTES;
        return Words.get(bytes, at - Long.BYTES);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
