package org.feedmill.analyze;

import org.feedmill.value.Utf8;
import org.jspecify.annotations.Nullable;

/**
 * A cell that holds only what a phone number is written with. libphonenumber never sees any other, since it would drop
 * words, extensions and second numbers, and turn letters into digits.
 *
 * @param digits in ASCII, after the plus if there is one
 * @param tail where in the digits something other than the number may start, or 0: at the last slash, opening bracket or
 *     line break, or at the {@code .0} of a number that was saved as a decimal
 */
record PhoneSpelling(String digits, int tail) {
    private static final int FULL_WIDTH_FIRST = 0xFF01;
    private static final int FULL_WIDTH_LAST = 0xFF5E;
    /** Japanese keyboards give this letter for a dash. */
    private static final int LONG_VOWEL_MARK = 0x30FC;

    /** Gives null if the cell holds anything else. */
    static @Nullable PhoneSpelling of(Cell cell) {
        byte[] text = cell.text();
        StringBuilder digits = new StringBuilder();
        int tail = 0;
        int dots = 0;
        int zeroFraction = 0;
        for (int at = cell.start(); at < cell.end(); at += Utf8.width(text[at])) {
            int character = narrow(Utf8.codePointAt(text, at));
            if (Character.isDigit(character)) {
                int digit = Character.digit(character, 10);
                digits.append((char) ('0' + digit));
                zeroFraction = digit == 0 ? zeroFraction : 0;
            } else if (character == '+' && digits.isEmpty()) {
                digits.append('+');
            } else if (character == '(' || character == '[' || character == '/' || isLineBreak(character)) {
                tail = digits.length();
            } else if (character == '.') {
                zeroFraction = ++dots == 1 ? digits.length() : 0;
            } else if (character != ')' && character != ']' && !Gaps.isSpace(character)) {
                // A dash at the start is a minus: a spreadsheet has worked out +48-601-234-567.
                if (digits.isEmpty() || !(Gaps.isDash(character) || character == LONG_VOWEL_MARK)) {
                    return null;
                }
            }
        }
        tail = Math.max(tail, zeroFraction);
        return digits.isEmpty() ? null : new PhoneSpelling(digits.toString(), tail < digits.length() ? tail : 0);
    }

    boolean hasPlus() {
        return digits.charAt(0) == '+';
    }

    private static boolean isLineBreak(int character) {
        return character == '\n' || character == '\r';
    }

    private static int narrow(int character) {
        return character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST
                ? character - FULL_WIDTH_FIRST + '!'
                : character;
    }
}
