package org.feedmill.analyze;

import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.feedmill.Type;
import org.feedmill.workbook.DateSystem;

/** A spreadsheet's count of days, which is what a date becomes when it loses its format. */
record SerialFormat(Type type, DateSystem dates) implements MomentFormat {
    static final Map<String, DateSystem> BY_NAME =
            Map.of("excel1900", DateSystem.FROM_1900, "excel1904", DateSystem.FROM_1904);

    private static final Pattern NUMBER = Pattern.compile("\\d{1,7}([.,]\\d{1,20})?");
    private static final Pattern LIKELY = Pattern.compile("[1-9]\\d{4}([.,]\\d+)?");

    /** Whether the cell counts the days to a year from 1927 to 2173. A year, or a date in figures, has fewer digits or more. */
    static boolean isLikely(Cell cell) {
        return LIKELY.matcher(cell.toString()).matches();
    }

    @Override
    public boolean read(Cell cell, TextCursor cursor, Moment into) {
        String text = cell.toString();
        if (!NUMBER.matcher(text).matches()) {
            return false;
        }
        long millis = DateSystem.millis(Double.parseDouble(text.replace(',', '.')));
        long days = millis / DateSystem.MILLIS_PER_DAY;
        into.set(LocalTime.ofNanoOfDay(TimeUnit.MILLISECONDS.toNanos(millis % DateSystem.MILLIS_PER_DAY)));
        if (type == Type.TIME) {
            return days == 0;
        }
        LocalDate day = dates.day(days);
        if (day != null) {
            into.set(day);
        }
        return day != null && (type == Type.DATETIME || into.nanoOfDay() == 0);
    }
}
