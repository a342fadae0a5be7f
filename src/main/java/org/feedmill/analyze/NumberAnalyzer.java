package org.feedmill.analyze;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.feedmill.Type;
import org.feedmill.value.Digits;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** Gives a number's spelling its value, under the column's decimal mark and scale. */
final class NumberAnalyzer implements Analyzer {
    private static final Problem PAST_64_BITS =
            Problem.badValue("a whole number that fits 64 bits", "Correct the cell, or use type decimal or text.");

    private final NumberType type;
    private final Clues clues;
    private final NumberSpelling spelling = new NumberSpelling();
    private final Problem notANumber;
    private final Problem doesNotFit;

    NumberAnalyzer(NumberType type, Clues clues) {
        this.type = type;
        this.clues = clues;
        this.notANumber = type.notANumber();
        this.doesNotFit = type.doesNotFit();
    }

    @Override
    public @Nullable Problem read(Cell cell, Value into) {
        if (!spelling.read(cell) && !spelling.readFullWidth(cell)) {
            return notANumber;
        }
        if (spelling.hasCurrency()) {
            clues.noteCurrency(spelling.currency(), cell);
        }
        Reading shown = spelling.reading();
        if (shown == null) {
            return store(type.implied(), cell, into);
        }
        if (type.implied() > 0) {
            return notANumber;
        }
        if (spelling.hasTwoReadings()) {
            return store(resolve(shown, cell) == shown ? spelling.digitsAfterMark() : 0, cell, into);
        }
        if (type.mark() != null && type.mark() != shown) {
            return notANumber;
        }
        Problem problem = store(spelling.digitsAfterMark(), cell, into);
        if (problem == null) {
            clues.noteProof(shown, cell);
        }
        return problem;
    }

    private Reading resolve(Reading shown, Cell cell) {
        Reading declared = type.mark();
        if (declared != null) {
            return declared;
        }
        if (shown == Reading.DECIMAL_COMMA || !cell.sheet().hasCommas()) {
            clues.noteOpenNumber(cell);
        }
        return clues.resolve(cell, Reading.DECIMAL_POINT);
    }

    private @Nullable Problem store(int decimals, Cell cell, Value into) {
        long scale = decimals - spelling.exponent();
        if (Math.max(spelling.digits() - Math.min(scale, 0), scale)
                > type.limits().digits()) {
            throw type.limits().tooManyDigits(cell.line(), cell.excerpt());
        }
        long wanted = type.scale() == NumberType.ANY_SCALE ? Math.max(scale, 0) : type.scale();
        long padding = wanted - scale;
        if (spelling.digits() + Math.abs(padding) > NumberSpelling.COMPACT_DIGITS || wanted > Value.MAX_COMPACT_SCALE) {
            return storeLarge(new BigDecimal(spelling.unscaled(), (int) scale), (int) wanted, into);
        }
        long unscaled = spelling.compactUnscaled();
        long factor = Digits.powerOfTen((int) Math.abs(padding));
        if (padding < 0 && unscaled % factor != 0) {
            return doesNotFit;
        }
        into.setDecimal(padding < 0 ? unscaled / factor : unscaled * factor, (int) wanted);
        return null;
    }

    private @Nullable Problem storeLarge(BigDecimal number, int wantedScale, Value into) {
        BigDecimal scaled = number.setScale(wantedScale, RoundingMode.DOWN);
        into.setDecimal(scaled);
        if (scaled.compareTo(number) != 0) {
            return doesNotFit;
        }
        return type.type() == Type.INTEGER && !into.isCompact() ? PAST_64_BITS : null;
    }
}
