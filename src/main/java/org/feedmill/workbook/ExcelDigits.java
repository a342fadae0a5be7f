package org.feedmill.workbook;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.feedmill.value.Digits;
import org.feedmill.value.Value;

/** Gives a double the 15 digits that Excel shows of it. */
final class ExcelDigits {
    /** The smallest whole number of over 15 digits. */
    static final double TOO_LONG = 1e15;

    private static final MathContext FIFTEEN = new MathContext(15, RoundingMode.HALF_UP);
    private static final double LEAST_OF_FIFTEEN = 1e14;

    private ExcelDigits() {}

    /** Rounds a finite number, and drops its trailing zeros. */
    static void round(double number, Value into) {
        double size = Math.abs(number);
        if (size < TOO_LONG && size == Math.rint(size)) {
            into.setInteger((long) number);
            return;
        }
        int scale = Value.MAX_COMPACT_SCALE;
        while (scale > 0 && size * (double) Digits.powerOfTen(scale) > TOO_LONG) {
            scale--;
        }
        double factor = (double) Digits.powerOfTen(scale);
        double product = size * factor;
        if (product <= LEAST_OF_FIFTEEN || product > TOO_LONG) {
            into.setDecimal(new BigDecimal(number).round(FIFTEEN).stripTrailingZeros());
            return;
        }
        // The product has been rounded, and what that took away decides a case near the half.
        long digits = (long) product;
        digits += product - (double) digits - 0.5 + Math.fma(size, factor, -product) >= 0 ? 1 : 0;
        for (; scale >= 4 && digits % 10_000 == 0; scale -= 4) {
            digits /= 10_000;
        }
        for (; scale > 0 && digits % 10 == 0; scale--) {
            digits /= 10;
        }
        into.setDecimal(number < 0 ? -digits : digits, scale);
    }
}
