package org.feedmill.value;

/** Brings the items of a list into a row's slots, one after another. */
public final class ItemCursor {
    private final Value[] row;
    private Value[] before = {};

    public ItemCursor(Value[] row) {
        this.row = row;
    }

    /** Runs the action for each item, if the list is present. The slots get their values back, so that loops can nest. */
    public void forEach(Value list, Runnable action) {
        if (!list.isPresent()) {
            return;
        }
        Items items = list.items();
        int[] slots = items.slots();
        if (before.length < slots.length) {
            before = Value.row(slots.length);
        }
        for (int i = 0; i < slots.length; i++) {
            before[i].set(row[slots[i]]);
        }
        try {
            for (int item = list.start(), end = list.end(); item < end; item++) {
                items.load(item, row);
                action.run();
            }
        } finally {
            for (int i = 0; i < slots.length; i++) {
                row[slots[i]].set(before[i]);
            }
        }
    }
}
