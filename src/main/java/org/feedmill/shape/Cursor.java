package org.feedmill.shape;

import java.util.List;
import java.util.function.LongConsumer;
import org.feedmill.spill.StoredRowDecoder;
import org.feedmill.value.Field;
import org.feedmill.value.Slots;
import org.feedmill.value.Value;

/** The slots in which a shape has one row of a dataset at hand. It loads no more of a row than is read. */
final class Cursor {
    private final Shelf shelf;
    private final List<Field> fields;
    private final int addressSlot;
    private int end;

    Cursor(Shelf shelf, Slots slots) {
        this.shelf = shelf;
        this.fields = StoredRowDecoder.inNewSlots(shelf.all(), slots);
        this.addressSlot = slots.next();
    }

    Field read(int place) {
        end = Math.max(end, shelf.use(place) + 1);
        return fields.get(place);
    }

    /** The field's place, or -1 if it is not of this cursor. */
    int placeOf(Field field) {
        return fields.indexOf(field);
    }

    LongConsumer loader(Run run) {
        LongConsumer loader = run.store(shelf).loader(shelf.keptOf(fields, end), run.row());
        Value address = run.row()[addressSlot];
        return at -> {
            address.setInteger(at);
            loader.accept(at);
        };
    }

    /** That of the row at hand. */
    long address(Run run) {
        return run.row()[addressSlot].number();
    }
}
