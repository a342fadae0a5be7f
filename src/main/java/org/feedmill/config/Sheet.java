package org.feedmill.config;

import java.math.BigDecimal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The part of a file that some rows stand in: a workbook's sheet, an archive's entry, or all of a text file. Each counts its
 * lines from 1.
 *
 * @param number its place in the file, from 0
 * @param name null if the file has no sheets
 */
public record Sheet(int number, @Nullable String name, Form form) {
    /** What its cells are, as far as that bears on their values. */
    public enum Form {
        TEXT,
        TEXT_WITH_COMMAS,
        GRID_FROM_1900,
        GRID_FROM_1904;

        public static Form ofText(Optional<String> cellSeparator) {
            return cellSeparator.equals(Optional.of(",")) ? TEXT_WITH_COMMAS : TEXT;
        }
    }

    public static final Sheet NONE = new Sheet(0, null, Form.TEXT);

    /** The columns of a workbook's sheet. */
    public static final int MOST_COLUMNS = 16_384;

    private static final int LINE_BITS = 40;
    public static final long LAST_LINE = (1L << LINE_BITS) - 1;
    private static final int LETTERS = 26;
    private static final int TAIL_DIGITS = 10;
    private static final BigDecimal DRIFT = new BigDecimal("1e-6");
    private static final BigDecimal RELATIVE_DRIFT = new BigDecimal("1e-12");

    /** Whether its cells have addresses and native values, and its rows no end. */
    public boolean isGrid() {
        return form == Form.GRID_FROM_1900 || form == Form.GRID_FROM_1904;
    }

    /**
     * Whether a sum that it states is the one worked out. A spreadsheet adds binary fractions, with more digits than it shows
     * of each, so the two may differ a little. That leaves a long tail of digits, which a mistake does not.
     */
    public boolean isSameSum(BigDecimal stated, BigDecimal worked) {
        BigDecimal gap = stated.subtract(worked).abs().stripTrailingZeros();
        boolean hasTail = gap.scale() > 2
                && Math.max(gap.scale(), Math.max(stated.precision(), worked.precision())) >= TAIL_DIGITS;
        return gap.signum() == 0
                || (isGrid() && hasTail && gap.compareTo(DRIFT.add(stated.abs().multiply(RELATIVE_DRIFT))) < 0);
    }

    public boolean hasCommas() {
        return form == Form.TEXT_WITH_COMMAS;
    }

    /** A number for one of its lines that sorts as the lines of the whole file do. */
    public long place(long line) {
        return (long) number << LINE_BITS | line;
    }

    public static int numberAt(long place) {
        return (int) (place >>> LINE_BITS);
    }

    public static long lineAt(long place) {
        return place & LAST_LINE;
    }

    /** One of its lines, for a message. */
    public String describe(long line) {
        return "line " + line + (name == null ? "" : " of '" + name + "'");
    }

    /** The address of a cell, such as {@code C7}; null outside a grid, or for a position below 0. */
    public @Nullable String address(int position, long line) {
        return isGrid() && position >= 0 ? letters(position) + line : null;
    }

    /** The letters of the column at this position, from 0. */
    public static String letters(int position) {
        return (position < LETTERS ? "" : letters(position / LETTERS - 1)) + (char) ('A' + position % LETTERS);
    }
}
