package org.feedmill.analyze;

import org.feedmill.Type;
import org.feedmill.value.Spellings;
import org.feedmill.value.Utf8;
import org.feedmill.value.Value;

/** The spellings that a column with no {@code format} reads: ISO 8601, and the ways in which people write dates. */
record UsualFormats(Type type, MonthNames months) implements MomentFormat {
    private static final Spellings ORDINAL_ENDINGS = Spellings.of("st", "nd", "rd", "th");
    private static final Spellings UTC = Spellings.of("UTC", "GMT");
    /** Day-first and month-first dates of eight digits have 19 or 20 where this one has its month. */
    private static final int FIRST_COMPACT_YEAR = 1900;

    @Override
    public boolean read(Cell cell, TextCursor cursor, Moment into) {
        if (type == Type.TIME) {
            return readTime(cursor, into);
        }
        if (!readDate(cursor, into)) {
            return false;
        }
        if (cursor.atEnd()) {
            return type == Type.DATE;
        }
        cursor.skip(',');
        boolean hasTime = (cursor.skip('T') || cursor.skip('t') || cursor.skipSpaces()) && readTime(cursor, into);
        // Many programs write a date as its midnight. Any other time would be lost.
        return hasTime && (type == Type.DATETIME || (into.nanoOfDay() == 0 && into.offset == Value.NO_OFFSET));
    }

    private boolean readDate(TextCursor cursor, Moment into) {
        return switch (cursor.digitsAhead()) {
            case 4 -> readYearFirst(cursor, into);
            case 1, 2 -> readYearLast(cursor, into);
            case 0 -> readMonthNameFirst(cursor, into);
            case 8 -> readCompact(cursor, into);
            default -> false;
        };
    }

    private boolean readYearFirst(TextCursor cursor, Moment into) {
        into.year = cursor.number(4, 4);
        int separator = cursor.peek();
        if (!isDateSeparator(separator) || !cursor.skip(separator)) {
            return false;
        }
        into.month = Utf8.isDigit((byte) cursor.peek()) ? cursor.number(1, 2) : cursor.word(months.any());
        into.day = cursor.skip(separator) ? cursor.number(1, 2) : TextCursor.NONE;
        return true;
    }

    private static boolean readCompact(TextCursor cursor, Moment into) {
        into.year = cursor.number(4, 4);
        into.month = cursor.number(2, 2);
        into.day = cursor.number(2, 2);
        return into.year >= FIRST_COMPACT_YEAR;
    }

    private boolean readYearLast(TextCursor cursor, Moment into) {
        into.day = cursor.number(1, 2);
        cursor.word(ORDINAL_ENDINGS);
        int separator = skipSeparator(cursor);
        if (cursor.digitsAhead() == 0) {
            into.month = cursor.word(months.any());
            skipSeparator(cursor);
            return readYear(cursor, into);
        }
        into.month = cursor.number(1, 2);
        if (!isDateSeparator(separator) || skipSeparator(cursor) != separator) {
            return false;
        }
        // Nobody writes the month first between dots.
        if (separator != '.') {
            into.order = into.month > 12 ? Reading.MONTH_FIRST : Reading.DAY_FIRST;
            into.orderIsOpen = into.day <= 12 && into.month <= 12 && into.day != into.month;
            if (into.order == Reading.MONTH_FIRST) {
                into.swapDayAndMonth();
            }
        }
        return readYear(cursor, into);
    }

    private boolean readMonthNameFirst(TextCursor cursor, Moment into) {
        into.month = cursor.word(months.any());
        skipSeparator(cursor);
        into.day = cursor.number(1, 2);
        cursor.word(ORDINAL_ENDINGS);
        return skipSeparator(cursor) != 0 && readYear(cursor, into);
    }

    private static boolean readYear(TextCursor cursor, Moment into) {
        int digits = cursor.digitsAhead();
        into.shortYear = digits == 2;
        into.year = cursor.number(2, 4) + (into.shortYear ? 2000 : 0);
        return digits == 2 || digits == 4;
    }

    /** Skips a sign and any spaces after it. Gives the sign, a space if there were only spaces, or 0. */
    private static int skipSeparator(TextCursor cursor) {
        int sign = cursor.peek();
        boolean signed = (isDateSeparator(sign) || sign == ',') && cursor.skip(sign);
        boolean spaced = cursor.skipSpaces();
        return signed ? sign : spaced ? ' ' : 0;
    }

    private static boolean isDateSeparator(int sign) {
        return sign == '-' || sign == '/' || sign == '.';
    }

    private static boolean readTime(TextCursor cursor, Moment into) {
        into.hour = cursor.number(1, 2);
        into.minute = cursor.skip(':') ? cursor.number(2, 2) : TextCursor.NONE;
        if (cursor.skip(':')) {
            into.second = cursor.number(2, 2);
            into.nano = cursor.optionalFraction();
        }
        if (cursor.atEnd()) {
            return true;
        }
        cursor.skipSpaces();
        int half = cursor.word(Moment.HALVES_OF_DAY);
        if (half != TextCursor.NONE && !into.applyHalfOfDay(half)) {
            return false;
        }
        cursor.skipSpaces();
        if (cursor.atEnd()) {
            return true;
        }
        into.offset = cursor.word(UTC) != TextCursor.NONE ? 0 : cursor.offset();
        return into.offset != Value.NO_OFFSET && cursor.atEnd();
    }
}
