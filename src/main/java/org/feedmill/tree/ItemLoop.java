package org.feedmill.tree;

import org.feedmill.value.ItemCursor;
import org.feedmill.value.Value;

/** Runs an action for each item of a list, of the lists in a list, and so on; or just once, if there is no list. */
public final class ItemLoop {
    private final Runnable outermost;
    private boolean sound;

    public ItemLoop(Value[] row, int[] listSlots, Runnable action) {
        Runnable loop = action;
        for (int level = listSlots.length - 1; level >= 0; level--) {
            Value list = row[listSlots[level]];
            ItemCursor cursor = new ItemCursor(row);
            Runnable inner = loop;
            loop = () -> {
                sound &= !list.isFaulty();
                cursor.forEach(list, inner);
            };
        }
        this.outermost = loop;
    }

    /** Says whether every list could be read. */
    public boolean run() {
        sound = true;
        outermost.run();
        return sound;
    }
}
