package org.feedmill.value;

/** Numbers the slots of a row while a template is loaded. Every record, field and total has its own. */
public final class Slots {
    private int count;

    public int next() {
        return count++;
    }

    public int count() {
        return count;
    }
}
