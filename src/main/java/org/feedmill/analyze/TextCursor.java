package org.feedmill.analyze;

import org.feedmill.value.Digits;
import org.feedmill.value.Spellings;
import org.feedmill.value.Utf8;
import org.feedmill.value.Value;

/** Walks through a cell that spells a date, time or duration. A method that finds no number gives {@link #NONE}. */
final class TextCursor {
    static final int NONE = -1;

    private static final int NANO_DIGITS = 9;
    private static final int LARGEST_OFFSET = 18 * 3600;

    private byte[] text = {};
    private int at;
    private int end;

    void moveTo(Cell cell) {
        text = cell.text();
        at = cell.start();
        end = cell.end();
    }

    boolean atEnd() {
        return at == end;
    }

    /** The next byte, or 0 at the end. */
    int peek() {
        return at < end ? text[at] : 0;
    }

    boolean skip(int expected) {
        if (at < end && text[at] == expected) {
            at++;
            return true;
        }
        return false;
    }

    /** Skips spaces of any kind, and says whether there were some. */
    boolean skipSpaces() {
        int before = at;
        at = Utf8.trimStart(text, at, end);
        return at > before;
    }

    int digitsAhead() {
        int last = at;
        while (last < end && Utf8.isDigit(text[last])) {
            last++;
        }
        return last - at;
    }

    int number(int leastDigits, int mostDigits) {
        return (int) longNumber(leastDigits, mostDigits);
    }

    long longNumber(int leastDigits, int mostDigits) {
        int first = at;
        int next = first;
        int stop = Math.min(end, first + mostDigits);
        long number = 0;
        while (next < stop && Utf8.isDigit(text[next])) {
            number = number * 10 + (text[next++] - '0');
        }
        at = next;
        return next - first < leastDigits ? NONE : number;
    }

    /** Digits that are a fraction of a second, as nanoseconds. */
    int nanos(int digits) {
        int number = digits < 1 || digits > NANO_DIGITS ? NONE : number(digits, digits);
        return number == NONE ? NONE : (int) (number * Digits.powerOfTen(NANO_DIGITS - digits));
    }

    /** The nanoseconds after a decimal mark, or 0 if no mark follows. */
    int optionalFraction() {
        return skip('.') || skip(',') ? nanos(digitsAhead()) : 0;
    }

    /** The meaning of the longest of the spellings that stands here. */
    int word(Spellings spellings) {
        int wordEnd = spellings.endOfLongest(text, at, end);
        if (wordEnd == Spellings.NONE) {
            return NONE;
        }
        int meaning = spellings.find(text, at, wordEnd);
        at = wordEnd;
        return meaning;
    }

    /** The seconds of {@code Z}, {@code +02}, {@code +0200} or {@code +02:00}, or {@link Value#NO_OFFSET}. */
    int offset() {
        if (skip('Z') || skip('z')) {
            return 0;
        }
        int sign = skip('+') ? 1 : skip('-') ? -1 : 0;
        int hours = sign == 0 ? NONE : number(2, 2);
        int minutes = skip(':') || digitsAhead() > 0 ? number(2, 2) : 0;
        int seconds = hours * 3600 + minutes * 60;
        boolean valid = hours != NONE && minutes != NONE && minutes < 60 && seconds <= LARGEST_OFFSET;
        return valid ? sign * seconds : Value.NO_OFFSET;
    }
}
