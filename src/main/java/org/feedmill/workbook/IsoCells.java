package org.feedmill.workbook;

import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeParseException;
import java.util.regex.Pattern;

/** Reads the cells that hold a date, time or duration as ISO 8601, as strict files have them. */
final class IsoCells {
    private static final CellFormat DATE = new CellFormat("yyyy-mm-dd");
    private static final CellFormat DATETIME = new CellFormat("yyyy-mm-dd hh:mm:ss");
    private static final CellFormat TIME = new CellFormat("hh:mm:ss");
    private static final CellFormat ELAPSED = new CellFormat("[h]:mm:ss");
    private static final double NANOS_PER_DAY = 86_400e9;

    /** Excel writes more digits of a second than Java reads, and a Z that it shows no sign of. */
    private static final Pattern SURPLUS = Pattern.compile("(?<=\\.\\d{9})\\d*+Z?$|Z$");

    private IsoCells() {}

    /** What has no number in the workbook's calendar stays text, which a column can still read. */
    static void read(String iso, CellFormat format, DateSystem dates, SheetCell into) {
        String local = SURPLUS.matcher(iso).replaceFirst("");
        try {
            if (local.contains("P")) {
                set((double) Duration.parse(local).toNanos() / NANOS_PER_DAY, format, ELAPSED, into);
            } else if (!local.contains("-")) {
                set(fraction(LocalTime.parse(local.replace("T", ""))), format, TIME, into);
            } else {
                boolean hasTime = local.contains("T");
                LocalDateTime moment = hasTime
                        ? LocalDateTime.parse(local)
                        : LocalDate.parse(local).atStartOfDay();
                readMoment(moment, format, hasTime ? DATETIME : DATE, dates, into);
            }
        } catch (DateTimeParseException | ArithmeticException e) {
            into.setText(iso);
        }
    }

    private static void readMoment(
            LocalDateTime moment, CellFormat format, CellFormat usual, DateSystem dates, SheetCell into) {
        long day = dates.numberOf(moment.toLocalDate());
        FormatSection.Shows shows = format.sectionFor(1).shows();
        boolean isClock = shows == FormatSection.Shows.TIME || shows == FormatSection.Shows.ELAPSED_TIME;
        if (isClock && moment.getYear() == 1899 && moment.getDayOfYear() >= 364) {
            // Programs differ on which of these two days stands for no day.
            set(fraction(moment.toLocalTime()), format, usual, into);
        } else if (dates.day(day) == null) {
            into.setText((usual.equals(DATE) ? moment.toLocalDate() : moment).toString());
        } else {
            set((double) day + fraction(moment.toLocalTime()), format, usual, into);
        }
    }

    private static double fraction(LocalTime time) {
        return (double) time.toNanoOfDay() / NANOS_PER_DAY;
    }

    private static void set(double days, CellFormat format, CellFormat usual, SheetCell into) {
        into.setNumber(days, format.sectionFor(days).shows() == FormatSection.Shows.NUMBER ? usual : format);
    }
}
