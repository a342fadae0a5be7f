package org.feedmill.value;

import java.math.BigDecimal;
import java.util.Arrays;

/** An exact sum of numbers, or of durations as seconds. It stays in longs, one for each scale, until one overflows. */
public final class Sum {
    private static final int NANO_SCALE = 9;

    private final long[] byScale = new long[Value.MAX_COMPACT_SCALE + 1];
    private BigDecimal overflow = BigDecimal.ZERO;

    public void add(Type type, Value value) {
        if (!value.isCompact()) {
            overflow = overflow.add(value.decimal());
            return;
        }
        add(value.number(), value.scale());
        if (type == Type.DURATION) {
            add(value.nanos(), NANO_SCALE);
        }
    }

    public void add(Sum other) {
        for (int scale = 0; scale < byScale.length; scale++) {
            add(other.byScale[scale], scale);
        }
        overflow = overflow.add(other.overflow);
    }

    private void add(long unscaled, int scale) {
        long before = byScale[scale];
        long after = before + unscaled;
        if (((before ^ after) & (unscaled ^ after)) < 0) {
            overflow = overflow.add(BigDecimal.valueOf(before, scale));
            after = unscaled;
        }
        byScale[scale] = after;
    }

    public BigDecimal total() {
        BigDecimal total = overflow;
        for (int scale = 0; scale < byScale.length; scale++) {
            if (byScale[scale] != 0) {
                total = total.add(BigDecimal.valueOf(byScale[scale], scale));
            }
        }
        return total;
    }

    public void clear() {
        Arrays.fill(byScale, 0);
        overflow = BigDecimal.ZERO;
    }
}
