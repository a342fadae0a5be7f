package org.feedmill.spill;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.feedmill.value.Field;
import org.feedmill.value.Items;
import org.feedmill.value.Slots;
import org.feedmill.value.Value;

/** Puts a row that a {@link StoredRowEncoder} wrote back into slots. */
public final class StoredRowDecoder {
    private final Field[] fields;
    private final Value[] row;

    /** The items of each list, by its slot. */
    private final Map<Integer, Items> lists = new HashMap<>();

    private byte[] bytes = {};
    private int at;

    /** The fields may be just the first of those stored. */
    public StoredRowDecoder(List<Field> fields, Value[] row) {
        this.fields = fields.toArray(Field[]::new);
        this.row = row;
    }

    /** The same fields in new slots, each of which holds its declared type, as a stored row does. */
    public static List<Field> inNewSlots(List<Field> stored, Slots slots) {
        return stored.stream()
                .map(it -> new Field(
                        it.name(),
                        slots.next(),
                        it.declared(),
                        it.declared(),
                        it.format(),
                        inNewSlots(it.item(), slots),
                        it.isGrouped()))
                .toList();
    }

    /** Takes a row's bytes after its length. The slots of its texts point into them. */
    public void decode(byte[] stored) {
        bytes = stored;
        at = 0;
        if (!lists.isEmpty()) {
            lists.values().forEach(Items::clear);
        }
        for (Field field : fields) {
            read(field);
        }
    }

    private void read(Field field) {
        Value into = row[field.slot()];
        long first = unsigned();
        if (first == StoredRowEncoder.NULL) {
            into.setNull();
            return;
        }
        int number = (int) first - StoredRowEncoder.PLAIN;
        switch (field.declared()) {
            case TEXT -> readText(number, into);
            case INTEGER, DECIMAL, BOOLEAN -> {
                if (first == StoredRowEncoder.LARGE_NUMBER) {
                    readText((int) unsigned() - StoredRowEncoder.PLAIN, into);
                    into.setDecimal(new BigDecimal(into.text()));
                } else {
                    into.setDecimal(signed(), number);
                }
            }
            case DATE, TIME, DATETIME -> {
                long nanos = unsigned();
                long offset = signed();
                into.setMoment(number, nanos, offset == 1 ? Value.NO_OFFSET : (int) (offset / 2));
            }
            case DURATION -> into.setDuration(signed(), number);
            case LIST -> readList(field, number, into);
        }
    }

    private void readList(Field field, int count, Value into) {
        Items items = lists.computeIfAbsent(
                field.slot(),
                slot -> new Items(field.item().stream().mapToInt(Field::slot).toArray()));
        int start = items.size();
        for (int item = 0; item < count; item++) {
            field.item().forEach(this::read);
            items.add(row);
        }
        into.setList(items, start, items.size());
    }

    private void readText(int length, Value into) {
        into.setText(bytes, at, at + length);
        at += length;
    }

    private long signed() {
        long folded = unsigned();
        return folded >>> 1 ^ -(folded & 1);
    }

    private long unsigned() {
        long number = 0;
        int shift = 0;
        int next = at;
        for (; bytes[next] < 0; shift += 7) {
            number |= (bytes[next++] & 0x7FL) << shift;
        }
        at = next + 1;
        return number | (long) bytes[next] << shift;
    }
}
