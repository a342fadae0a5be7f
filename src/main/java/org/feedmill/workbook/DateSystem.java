package org.feedmill.workbook;

import java.time.LocalDate;
import org.feedmill.value.Days;
import org.jspecify.annotations.Nullable;

/** Which day a workbook's numbers count from. */
public enum DateSystem {
    /** Day 1 is 1 January 1900, and day 60 a 29 February that never was. */
    FROM_1900,
    /** Day 0 is 1 January 1904. */
    FROM_1904;

    public static final long MILLIS_PER_DAY = 86_400_000;

    /** No date or time is this many days, and up to here the milliseconds fit a long. */
    public static final double MOST_DAYS = 1e10;

    private static final long LEAP_DAY = 60;
    private static final long ZERO_OF_1900 = LocalDate.of(1899, 12, 30).toEpochDay();
    private static final long ZERO_OF_1904 = LocalDate.of(1904, 1, 1).toEpochDay();
    private static final long LAST_DAY = LocalDate.of(Days.LAST_YEAR, 12, 31).toEpochDay();

    /** Excel's times go to the millisecond, and a stored one may lie a hair under what it shows. */
    public static long millis(double days) {
        return Math.round(days * (double) MILLIS_PER_DAY);
    }

    /** The day with this number, or null if there is none. */
    public @Nullable LocalDate day(long number) {
        long epochDay = this == FROM_1904 ? ZERO_OF_1904 + number : ZERO_OF_1900 + number + (number < LEAP_DAY ? 1 : 0);
        boolean exists = this == FROM_1904 ? number >= 0 : number > 0 && number != LEAP_DAY;
        return exists && epochDay <= LAST_DAY ? LocalDate.ofEpochDay(epochDay) : null;
    }

    long numberOf(LocalDate day) {
        long number = day.toEpochDay() - (this == FROM_1904 ? ZERO_OF_1904 : ZERO_OF_1900);
        return this == FROM_1900 && number <= LEAP_DAY ? number - 1 : number;
    }
}
