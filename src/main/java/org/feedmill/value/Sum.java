package org.feedmill.value;

import java.math.BigDecimal;
import org.feedmill.Type;

/** An exact sum of numbers, or of durations as seconds, with the largest scale of any. */
public final class Sum {
    private final Value total = new Value();
    private long terms;

    public Sum() {
        clear();
    }

    /** Adds the value if it is present. */
    public void add(Type type, Value value) {
        if (!value.isPresent()) {
            return;
        }
        terms += value.isCompact() && value.number() == 0 ? 0 : 1;
        if (type == Type.DURATION && value.nanos() != 0) {
            total.setDecimal(total().add(JavaValues.seconds(value)));
        } else {
            Decimals.add(total, value, total);
        }
    }

    public void add(Sum other) {
        Decimals.add(total, other.total, total);
        terms += other.terms;
    }

    /** The sum as a number, until the next change. */
    public Value value() {
        return total;
    }

    public BigDecimal total() {
        return total.decimal();
    }

    /** How many of the values were not zero. */
    public long terms() {
        return terms;
    }

    public void clear() {
        terms = 0;
        total.setInteger(0);
    }
}
