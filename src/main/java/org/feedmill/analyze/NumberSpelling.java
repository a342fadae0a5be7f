package org.feedmill.analyze;

import java.math.BigInteger;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.value.Utf8;
import org.jspecify.annotations.Nullable;

/** Takes a written number apart: sign, currency, digits, separators and exponent. It is reused from cell to cell. */
final class NumberSpelling {
    /** Up to this many digits always fit a long. */
    static final int COMPACT_DIGITS = 18;

    private static final int NONE = 0;
    private static final int GROUP = 3;
    private static final int TYPOGRAPHIC_APOSTROPHE = 0x2019;
    private static final int HUGE_EXPONENT = 1_000_000_000;

    private byte[] text = {};
    private int start;
    private int end;

    private boolean negative;
    private int signs;
    private int openBrackets;
    private int currency;
    private long compactDigits;
    private int digits;
    private long exponent;

    /** The last separator, if it is a point or a comma and may be the decimal mark. */
    private int mark;
    /** The separator that surely groups thousands. */
    private int grouping;

    private int digitsAfterMark;
    private boolean markMayGroup;

    /** Says whether the cell spells a number under either decimal mark. */
    boolean read(Cell cell) {
        text = cell.text();
        start = cell.start();
        end = cell.end();
        negative = false;
        currency = NONE;
        return ((Utf8.isDigit(text[start]) && Utf8.isDigit(text[end - 1])) || stripAffixes()) && readBody();
    }

    /** As {@link #read}, for the wide digits and signs that East Asian keyboards type. */
    boolean readFullWidth(Cell cell) {
        String typed = cell.toString();
        String narrow = StringUtils.replaceChars(typed, "０１２３４５６７８９．，＋－（）", "0123456789.,+-()");
        return !narrow.equals(typed) && read(Cell.of(narrow));
    }

    private boolean stripAffixes() {
        int cellEnd = end;
        signs = 0;
        openBrackets = 0;
        while (start < end && !Utf8.isDigit(text[start]) && !isMark(text[start])) {
            if (!takeAffix(Utf8.codePointAt(text, start), '(', 1)) {
                return false;
            }
            start += Utf8.width(text[start]);
        }
        while (end > start && !Utf8.isDigit(text[end - 1]) && !isMark(text[end - 1])) {
            end = Utf8.characterStart(text, end - 1);
            if (!takeAffix(Utf8.codePointAt(text, end), ')', -1)) {
                return false;
            }
        }
        // In "12,-" the dash stands for no cents, not for a minus.
        return start < end && signs <= 1 && openBrackets == 0 && (end == cellEnd || !isMark(text[end - 1]));
    }

    private boolean takeAffix(int character, char bracket, int nesting) {
        if (character == bracket) {
            openBrackets += nesting;
            signs += Math.max(nesting, 0);
            negative = true;
        } else if (character == '+' || character == '-' || character == Gaps.MINUS_SIGN) {
            signs++;
            negative |= character != '+';
        } else if (currency == NONE && Character.getType(character) == Character.CURRENCY_SYMBOL) {
            currency = character;
        } else {
            return Utf8.isBlank(character);
        }
        return true;
    }

    private boolean readBody() {
        byte[] in = text;
        long value = 0;
        int count = 0;
        int countAtSeparator = 0;
        boolean soundGroups = false;
        int separator = NONE;
        grouping = NONE;
        exponent = 0;
        int at = start;
        while (at < end) {
            int digit = in[at] - '0';
            if (digit >= 0 && digit <= 9) {
                value = value * 10 + digit;
                count++;
                at++;
                continue;
            }
            int next = separatorAt(at);
            if (next == NONE) {
                break;
            }
            if (separator == NONE) {
                soundGroups = count >= 1 && count <= GROUP && in[start] != '0';
            } else if (!soundGroups || !closesGroup(separator, count - countAtSeparator)) {
                return false;
            }
            separator = next;
            countAtSeparator = count;
            at += Utf8.width(in[at]);
        }
        compactDigits = value;
        digits = count;
        if (count == 0 || (at < end && !readExponent(at))) {
            return false;
        }
        boolean plain = at == end;
        end = at;
        if (isMark(separator) && separator != grouping) {
            mark = separator;
            digitsAfterMark = count - countAtSeparator;
            markMayGroup = soundGroups && grouping == NONE && digitsAfterMark == GROUP && plain;
            return true;
        }
        mark = NONE;
        digitsAfterMark = 0;
        markMayGroup = false;
        return separator == NONE || (soundGroups && closesGroup(separator, count - countAtSeparator));
    }

    private boolean closesGroup(int separator, int groupDigits) {
        boolean sound = groupDigits == GROUP && (grouping == NONE || grouping == separator);
        grouping = separator;
        return sound;
    }

    private int separatorAt(int at) {
        if (isMark(text[at])) {
            return text[at];
        }
        int character = Utf8.codePointAt(text, at);
        if (character == '\'' || character == TYPOGRAPHIC_APOSTROPHE) {
            return '\'';
        }
        return Character.getType(character) == Character.SPACE_SEPARATOR ? ' ' : NONE;
    }

    private boolean readExponent(int from) {
        int at = from + 1;
        if ((text[from] != 'E' && text[from] != 'e') || at == end) {
            return false;
        }
        boolean down = text[at] == '-';
        if ((down || text[at] == '+') && ++at == end) {
            return false;
        }
        for (; at < end && Utf8.isDigit(text[at]); at++) {
            exponent = Math.min(exponent * 10 + (text[at] - '0'), HUGE_EXPONENT);
        }
        exponent = down ? -exponent : exponent;
        return at == end;
    }

    private static boolean isMark(int character) {
        return character == '.' || character == ',';
    }

    /** Whether it is like {@code 1.234} or {@code 1,234}, whose separator may be a decimal mark or group thousands. */
    boolean hasTwoReadings() {
        return markMayGroup;
    }

    /** The reading under which the last point or comma is a decimal mark, or the one that the grouping leaves. */
    @Nullable
    Reading reading() {
        if (mark != NONE) {
            return mark == '.' ? Reading.DECIMAL_POINT : Reading.DECIMAL_COMMA;
        }
        if (isMark(grouping)) {
            return grouping == '.' ? Reading.DECIMAL_COMMA : Reading.DECIMAL_POINT;
        }
        return null;
    }

    int digitsAfterMark() {
        return digitsAfterMark;
    }

    int digits() {
        return digits;
    }

    long exponent() {
        return exponent;
    }

    boolean hasCurrency() {
        return currency != NONE;
    }

    int currency() {
        return currency;
    }

    /** All digits as one signed number, if there are at most {@link #COMPACT_DIGITS}. */
    long compactUnscaled() {
        return negative ? -compactDigits : compactDigits;
    }

    BigInteger unscaled() {
        StringBuilder all = new StringBuilder(negative ? "-" : "");
        for (int at = start; at < end; at++) {
            if (Utf8.isDigit(text[at])) {
                all.append((char) text[at]);
            }
        }
        return new BigInteger(all.toString());
    }
}
