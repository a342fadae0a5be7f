package org.feedmill.value;

import java.math.MathContext;
import java.math.RoundingMode;
import java.util.OptionalLong;

/** Exact arithmetic on present numbers, with BigDecimal's scales. It stays in longs until they won't do. */
public final class Decimals {
    /** Stands for a result that does not fit. The long itself takes the slow way too. */
    private static final long TOO_LARGE = Long.MIN_VALUE;

    private Decimals() {}

    public static int signum(Value a) {
        return a.isCompact() ? Long.signum(a.number()) : a.decimal().signum();
    }

    public static int compare(Value a, Value b) {
        int scale = Math.max(a.scale(), b.scale());
        long x = unscaled(a, scale);
        long y = unscaled(b, scale);
        return x != TOO_LARGE && y != TOO_LARGE
                ? Long.compare(x, y)
                : a.decimal().compareTo(b.decimal());
    }

    public static void negate(Value a, Value into) {
        if (unscaled(a, a.scale()) != TOO_LARGE) {
            into.setDecimal(-a.number(), a.scale());
        } else {
            into.setDecimal(a.decimal().negate());
        }
    }

    public static void add(Value a, Value b, Value into) {
        int scale = Math.max(a.scale(), b.scale());
        if (!set(plus(unscaled(a, scale), unscaled(b, scale)), scale, into)) {
            into.setDecimal(a.decimal().add(b.decimal()));
        }
    }

    public static void subtract(Value a, Value b, Value into) {
        int scale = Math.max(a.scale(), b.scale());
        if (!set(plus(unscaled(a, scale), -unscaled(b, scale)), scale, into)) {
            into.setDecimal(a.decimal().subtract(b.decimal()));
        }
    }

    public static void multiply(Value a, Value b, Value into) {
        if (!set(times(unscaled(a, a.scale()), unscaled(b, b.scale())), a.scale() + b.scale(), into)) {
            into.setDecimal(a.decimal().multiply(b.decimal()));
        }
    }

    /** The quotient, to 34 digits if it has more. The divisor is not zero. */
    public static void divide(Value a, Value b, Value into) {
        if (!divideExactly(a, b, into)) {
            into.setDecimal(a.decimal().divide(b.decimal(), MathContext.DECIMAL128));
        }
    }

    private static boolean divideExactly(Value a, Value b, Value into) {
        long dividend = unscaled(a, a.scale());
        long divisor = unscaled(b, b.scale());
        if (dividend == TOO_LARGE || divisor == TOO_LARGE) {
            return false;
        }
        int scale = a.scale() - b.scale();
        // Only the twos and fives of the divisor can be cleared by more decimals.
        long rest = divisor >> Long.numberOfTrailingZeros(divisor);
        while (rest % 5 == 0) {
            rest /= 5;
        }
        if (dividend % rest != 0) {
            return false;
        }
        for (; dividend != TOO_LARGE && (scale < 0 || dividend % divisor != 0); scale++) {
            dividend = times(dividend, 10);
        }
        return dividend != TOO_LARGE && set(dividend / divisor, scale, into);
    }

    /** The quotient, rounded half up. It is what dividing and then rounding gives, without the 34 digits between. */
    public static void divide(Value a, Value b, int places, Value into) {
        int scale = places + b.scale();
        long dividend = unscaled(a, Math.max(scale, a.scale()));
        long divisor = unscaled(b, b.scale() + Math.max(a.scale() - scale, 0));
        if (places < 0
                || dividend == TOO_LARGE
                || divisor == TOO_LARGE
                || !set(
                        rounded(divisor < 0 ? -dividend : dividend, Math.abs(divisor), RoundingMode.HALF_UP),
                        places,
                        into)) {
            divide(a, b, into);
            round(into, places, RoundingMode.HALF_UP, into);
        }
    }

    /** What is left of the dividend, with its sign. The divisor is not zero. */
    public static void remainder(Value a, Value b, Value into) {
        int scale = Math.max(a.scale(), b.scale());
        long x = unscaled(a, scale);
        long y = unscaled(b, scale);
        if (x != TOO_LARGE && y != TOO_LARGE) {
            into.setDecimal(x % y, scale);
        } else {
            into.setDecimal(a.decimal()
                    .remainder(b.decimal())
                    .setScale(Math.max(a.decimal().scale(), b.decimal().scale()), RoundingMode.UNNECESSARY));
        }
    }

    /** Rounds half up, toward the ceiling or toward the floor. Negative places round to tens, hundreds and so on. */
    public static void round(Value a, int places, RoundingMode mode, Value into) {
        boolean done = places >= 0
                && a.isCompact()
                && set(
                        places >= a.scale()
                                ? unscaled(a, places)
                                : rounded(a.number(), Digits.powerOfTen(a.scale() - places), mode),
                        places,
                        into);
        if (!done) {
            into.setDecimal(a.decimal().setScale(places, mode));
        }
    }

    private static long rounded(long dividend, long divisor, RoundingMode mode) {
        long quotient = dividend / divisor;
        long rest = dividend - quotient * divisor;
        boolean away = switch (mode) {
            case CEILING -> rest > 0;
            case FLOOR -> rest < 0;
            default -> Math.abs(rest) >= divisor - Math.abs(rest);
        };
        return away ? quotient + Long.signum(rest) : quotient;
    }

    /** The number as a long, if it is a whole one that fits. */
    public static OptionalLong whole(Value a) {
        if (a.isCompact() && a.scale() == 0) {
            return OptionalLong.of(a.number());
        }
        try {
            return OptionalLong.of(a.decimal().longValueExact());
        } catch (ArithmeticException e) {
            return OptionalLong.empty();
        }
    }

    private static long unscaled(Value a, int scale) {
        if (!a.isCompact() || scale > Value.MAX_COMPACT_SCALE) {
            return TOO_LARGE;
        }
        return scale == a.scale() ? a.number() : times(a.number(), Digits.powerOfTen(scale - a.scale()));
    }

    private static long plus(long x, long y) {
        long sum = x + y;
        return x == TOO_LARGE || y == TOO_LARGE || ((x ^ sum) & (y ^ sum)) < 0 ? TOO_LARGE : sum;
    }

    private static long times(long x, long y) {
        long product = x * y;
        return x == TOO_LARGE || y == TOO_LARGE || Math.multiplyHigh(x, y) != product >> 63 ? TOO_LARGE : product;
    }

    private static boolean set(long unscaled, int scale, Value into) {
        if (unscaled == TOO_LARGE || scale > Value.MAX_COMPACT_SCALE) {
            return false;
        }
        into.setDecimal(unscaled, scale);
        return true;
    }
}
