package org.feedmill.analyze;

import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import org.feedmill.value.Days;
import org.feedmill.value.Spellings;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** The fields of a date and time, as a format finds them in a cell. It is reused from cell to cell. */
final class Moment {
    static final int AM = 0;
    static final int PM = 1;
    static final Spellings HALVES_OF_DAY = new Spellings();

    static {
        List.of("am", "a.m.").forEach(spelling -> HALVES_OF_DAY.add(spelling, AM));
        List.of("pm", "p.m.").forEach(spelling -> HALVES_OF_DAY.add(spelling, PM));
    }

    int year;
    int month;
    int day;
    int hour;
    int minute;
    int second;
    int nano;
    int offset;

    @Nullable
    ZoneId region;

    /** How the first two numbers of a date like 13/04/2024 were read. */
    @Nullable
    Reading order;
    /** Whether nothing says which of those two is the day. */
    boolean orderIsOpen;

    boolean shortYear;

    void clear() {
        year = 1970;
        month = 1;
        day = 1;
        hour = 0;
        minute = 0;
        second = 0;
        nano = 0;
        offset = Value.NO_OFFSET;
        region = null;
        order = null;
        orderIsOpen = false;
        shortYear = false;
    }

    void set(LocalDate date) {
        year = date.getYear();
        month = date.getMonthValue();
        day = date.getDayOfMonth();
    }

    void set(LocalTime time) {
        hour = time.getHour();
        minute = time.getMinute();
        second = time.getSecond();
        nano = time.getNano();
    }

    /** Turns an hour from 1 to 12 into the hour of the day; says whether it was one. */
    boolean applyHalfOfDay(int half) {
        boolean valid = hour >= 1 && hour <= 12;
        hour = hour % 12 + 12 * half;
        return valid;
    }

    void swapDayAndMonth() {
        int first = day;
        day = month;
        month = first;
    }

    /** Whether the calendar and the clock have such a moment. A field that was not found is negative. */
    boolean exists() {
        return Days.exists(year, month, day)
                && (hour | minute | second | nano) >= 0
                && hour < 24
                && minute < 60
                && second < 60;
    }

    long nanoOfDay() {
        return ((hour * 60L + minute) * 60 + second) * Days.NANOS_PER_SECOND + nano;
    }
}
