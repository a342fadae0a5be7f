package org.feedmill.config;

import org.jspecify.annotations.Nullable;

/**
 * The part of a file that some rows stand in: a workbook's sheet, an archive's entry, or all of a text file. Each counts its
 * lines from 1.
 *
 * @param number its place in the file, from 0
 * @param name null if the file has no sheets
 * @param isGrid whether its cells have addresses and native values, and its rows no end
 * @param hasCommas whether commas stand between its cells
 */
public record Sheet(int number, @Nullable String name, boolean isGrid, boolean hasCommas) {
    public static final Sheet NONE = new Sheet(0, null, false, false);

    /** The columns of a workbook's sheet. */
    public static final int MOST_COLUMNS = 16_384;

    private static final int LINE_BITS = 40;
    public static final long LAST_LINE = (1L << LINE_BITS) - 1;
    private static final int LETTERS = 26;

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
        return isGrid && position >= 0 ? letters(position) + line : null;
    }

    /** The letters of the column at this position, from 0. */
    public static String letters(int position) {
        return (position < LETTERS ? "" : letters(position / LETTERS - 1)) + (char) ('A' + position % LETTERS);
    }
}
