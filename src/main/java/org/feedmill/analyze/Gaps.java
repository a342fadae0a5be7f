package org.feedmill.analyze;

import org.feedmill.value.Utf8;

/** The characters that only set apart the groups of a long number. */
final class Gaps {
    static final int MINUS_SIGN = 0x2212;

    private Gaps() {}

    /** A space of any kind, or an unseen mark such as those that come along when a number is copied from a screen. */
    static boolean isSpace(int codePoint) {
        return Utf8.isBlank(codePoint) || Character.getType(codePoint) == Character.FORMAT;
    }

    static boolean isDash(int codePoint) {
        return Character.getType(codePoint) == Character.DASH_PUNCTUATION || codePoint == MINUS_SIGN;
    }
}
