package org.feedmill.analyze;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.feedmill.config.Sheet;
import org.jspecify.annotations.Nullable;

/**
 * What some cells of one column show about its conventions: the first of each kind. What is noted never depends on the
 * reading assumed, so clues from batches worked in parallel add up to the same whole.
 */
@SuppressWarnings("EnumOrdinal") // Proofs are looked up for every cell, and the ordinal never leaves this class.
public final class Clues {
    private static final int READINGS = Reading.values().length;

    /** A cell, as evidence. */
    public record Witness(Sheet sheet, long line, @Nullable String address, String text) {
        Witness(Cell cell) {
            this(cell.sheet(), cell.line(), cell.address(), cell.excerpt());
        }

        public long place() {
            return sheet.place(line);
        }

        @Override
        public String toString() {
            return "'" + text + "' on " + sheet.describe(line);
        }
    }

    private final @Nullable Witness[] proofs = new Witness[READINGS];
    private final Set<Reading> used = EnumSet.noneOf(Reading.class);
    private @Nullable Reading assumed;
    private @Nullable Witness doubt;
    private @Nullable Witness openNumber;
    private @Nullable Witness shortYear;
    private @Nullable Witness currency;
    private int currencySign;
    private @Nullable Witness otherCurrency;

    /** Forgets every clue, and takes the reading for the doubtful cells to come. */
    public void reset(@Nullable Reading assumption) {
        assumed = assumption;
        Arrays.fill(proofs, null);
        used.clear();
        doubt = null;
        openNumber = null;
        shortYear = null;
        currency = null;
        otherCurrency = null;
    }

    void noteProof(Reading reading, Cell cell) {
        if (proofs[reading.ordinal()] == null) {
            proofs[reading.ordinal()] = new Witness(cell);
        }
    }

    /** Notes a cell with two readings, and gives the one to use for now. */
    Reading resolve(Cell cell, Reading unlessAssumed) {
        Reading reading = assumed != null ? assumed : unlessAssumed;
        if (doubt == null) {
            doubt = new Witness(cell);
            used.add(reading);
        }
        return reading;
    }

    void noteOpenNumber(Cell cell) {
        if (openNumber == null) {
            openNumber = new Witness(cell);
        }
    }

    void noteShortYear(Cell cell) {
        if (shortYear == null) {
            shortYear = new Witness(cell);
        }
    }

    void noteCurrency(int sign, Cell cell) {
        if (currency == null) {
            currency = new Witness(cell);
            currencySign = sign;
        } else if (sign != currencySign && otherCurrency == null) {
            otherCurrency = new Witness(cell);
        }
    }

    /** Adds the clues of later cells. */
    public void add(Clues later) {
        for (int reading = 0; reading < READINGS; reading++) {
            proofs[reading] = first(proofs[reading], later.proofs[reading]);
        }
        used.addAll(later.used);
        doubt = first(doubt, later.doubt);
        openNumber = first(openNumber, later.openNumber);
        shortYear = first(shortYear, later.shortYear);
        if (currency == null) {
            currency = later.currency;
            currencySign = later.currencySign;
        }
        otherCurrency = first(otherCurrency, later.currencySign == currencySign ? later.otherCurrency : later.currency);
    }

    private static @Nullable Witness first(@Nullable Witness earlier, @Nullable Witness later) {
        return earlier != null ? earlier : later;
    }

    public @Nullable Witness proof(Reading reading) {
        return proofs[reading.ordinal()];
    }

    /** Whether a doubtful cell was read so. */
    public boolean used(Reading reading) {
        return used.contains(reading);
    }

    /** The first cell with two readings. */
    public @Nullable Witness doubt() {
        return doubt;
    }

    /** The first doubtful number that no commas between the cells can settle: {@code 1,234}, or any outside such a file. */
    public @Nullable Witness openNumber() {
        return openNumber;
    }

    public @Nullable Witness shortYear() {
        return shortYear;
    }

    public @Nullable Witness currency() {
        return currency;
    }

    public @Nullable Witness otherCurrency() {
        return otherCurrency;
    }
}
