package org.feedmill.value;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;

/** A calendar day packed into an int that sorts as the days do, so reading and writing need no calendar sums. */
public final class Days {
    public static final long NANOS_PER_SECOND = 1_000_000_000L;
    public static final int NANO_SCALE = 9;
    public static final int SECONDS_PER_DAY = 86_400;
    public static final int LAST_YEAR = 9999;
    /** The day of a time that has none. */
    public static final int NONE = pack(1970, 1, 1);

    private Days() {}

    public static int pack(int year, int month, int day) {
        return year << 9 | month << 5 | day;
    }

    public static int pack(LocalDate date) {
        return pack(date.getYear(), date.getMonthValue(), date.getDayOfMonth());
    }

    public static LocalDate unpack(int packed) {
        return LocalDate.of(year(packed), month(packed), dayOfMonth(packed));
    }

    public static int year(int packed) {
        return packed >> 9;
    }

    public static int month(int packed) {
        return packed >> 5 & 15;
    }

    public static int dayOfMonth(int packed) {
        return packed & 31;
    }

    public static boolean exists(int year, int month, int day) {
        return year >= 1
                && year <= LAST_YEAR
                && month >= 1
                && month <= 12
                && day >= 1
                && (day <= 28 || day <= Month.of(month).length(Year.isLeap(year)));
    }
}
