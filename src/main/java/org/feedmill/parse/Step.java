package org.feedmill.parse;

import org.feedmill.value.Value;

/** A part of a row, bound to one thread's slots. */
abstract class Step {
    final int width;

    /** Where it stands under the header in force. */
    int position;

    private final Value[] slots;

    Step(Part part, Workbench bench) {
        this.width = part.place().width();
        this.position = part.place().position();
        this.slots = bench.slots(part.slots());
    }

    /** Reads the part's cells, and says whether it is known where the next part stands. */
    abstract boolean take(Walk walk);

    /** Takes one step after another. If one loses the way, what the others would have read is faulty. */
    static boolean takeAll(Step[] steps, Walk walk) {
        for (int i = 0; i < steps.length; i++) {
            if (!steps[i].take(walk)) {
                spoil(steps, i + 1);
                return false;
            }
        }
        return true;
    }

    static void spoil(Step[] steps, int from) {
        for (int i = from; i < steps.length; i++) {
            for (Value slot : steps[i].slots) {
                slot.setFaulty();
            }
        }
    }
}
