package org.feedmill.bench.calls.peer;

import java.time.DateTimeException;
import java.time.Month;
import java.time.Year;

/** Checks {@code yyyy-MM-dd HH:mm:ss} without a DateTimeFormatter, the first thing that a profile says to replace. */
final class HandParsedDatetime {
    private HandParsedDatetime() {}

    static String toIso(String cell) {
        if (!hasSeparators(cell)) {
            throw new DateTimeException(cell);
        }
        int year = number(cell, 0, 4, 1, 9999);
        int month = number(cell, 5, 7, 1, 12);
        number(cell, 8, 10, 1, Month.of(month).length(Year.isLeap(year)));
        number(cell, 11, 13, 0, 23);
        number(cell, 14, 16, 0, 59);
        number(cell, 17, 19, 0, 59);
        return cell.replace(' ', 'T');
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
