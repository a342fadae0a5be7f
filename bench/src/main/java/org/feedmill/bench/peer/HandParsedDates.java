package org.feedmill.bench.peer;

import java.time.DateTimeException;
import java.time.Month;
import java.time.Year;

/** Checks dates without a DateTimeFormatter, the first thing that a profile says to replace. */
public final class HandParsedDates {
    private HandParsedDates() {}

    /** From {@code yyyy-MM-dd HH:mm:ss}. */
    public static String toIsoDatetime(String cell) {
        if (!hasSeparators(cell)) {
            throw new DateTimeException(cell);
        }
        checkDate(cell, 5, 8);
        number(cell, 11, 13, 0, 23);
        number(cell, 14, 16, 0, 59);
        number(cell, 17, 19, 0, 59);
        return cell.replace(' ', 'T');
    }

    /** From {@code yyyyMMdd}. */
    public static String toIsoDate(String cell) {
        if (cell.length() != 8) {
            throw new DateTimeException(cell);
        }
        checkDate(cell, 4, 6);
        char[] iso = {0, 0, 0, 0, '-', 0, 0, '-', 0, 0};
        cell.getChars(0, 4, iso, 0);
        cell.getChars(4, 6, iso, 5);
        cell.getChars(6, 8, iso, 8);
        return new String(iso);
    }

    private static void checkDate(String cell, int monthAt, int dayAt) {
        int year = number(cell, 0, 4, 1, 9999);
        int month = number(cell, monthAt, monthAt + 2, 1, 12);
        number(cell, dayAt, dayAt + 2, 1, Month.of(month).length(Year.isLeap(year)));
    }

    private static boolean hasSeparators(String cell) {
        return cell.length() == 19
                && cell.charAt(4) == '-'
                && cell.charAt(7) == '-'
                && cell.charAt(10) == ' '
                && cell.charAt(13) == ':'
                && cell.charAt(16) == ':';
    }

    private static int number(String cell, int start, int end, int min, int max) {
        int value = 0;
        for (int i = start; i < end; i++) {
            int digit = cell.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                throw new DateTimeException(cell);
            }
            value = value * 10 + digit;
        }
        if (value < min || value > max) {
            throw new DateTimeException(cell);
        }
        return value;
    }
}
