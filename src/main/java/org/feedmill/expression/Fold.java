package org.feedmill.expression;

import org.feedmill.value.Value;

/** The running result of an aggregate. It keeps nothing of the slots that it is given, and reading it changes nothing. */
public abstract class Fold {
    private boolean faulty;

    /** Takes in a value, or leaves it out if it is null. Gives the bytes of memory that this took. */
    public final long add(Value value) {
        faulty |= value.isFaulty() && !isSettled();
        return value.isPresent() ? addPresent(value) : 0;
    }

    /** Takes in the result of the same aggregate over later records, and gives the bytes of memory that this took. */
    public final long addAll(Fold later) {
        Value result = new Value();
        later.show(result);
        return result.isPresent() ? addResult(result) : add(result);
    }

    public final void show(Value into) {
        if (faulty) {
            into.setFaulty();
        } else {
            showSound(into);
        }
    }

    protected abstract long addPresent(Value value);

    protected abstract void showSound(Value into);

    /** Leaves it with no result. */
    protected final void spoil() {
        faulty = true;
    }

    protected long addResult(Value partial) {
        return addPresent(partial);
    }

    /** Whether no further value can change the result. */
    protected boolean isSettled() {
        return false;
    }
}
