package org.feedmill.write;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.feedmill.value.Field;
import org.feedmill.value.Items;
import org.feedmill.value.Value;
import org.feedmill.value.Words;

/** Puts a row that a {@link StoredRowEncoder} wrote back into slots. */
public final class StoredRowDecoder {
    private final List<Field> fields;
    private final Value[] row;

    /** The items of each list, by its slot. */
    private final Map<Integer, Items> lists = new HashMap<>();

    private byte[] bytes = {};
    private int at;

    public StoredRowDecoder(List<Field> fields, Value[] row) {
        this.fields = fields;
        this.row = row;
    }

    /** Takes a row's bytes after its length. The slots of its texts point into them. */
    public void decode(byte[] stored) {
        bytes = stored;
        at = 0;
        lists.values().forEach(Items::clear);
        readAll(fields);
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
}
