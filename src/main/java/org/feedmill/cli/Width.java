package org.feedmill.cli;

import java.util.stream.Stream;

/** Measures text in the columns of a terminal. */
final class Width {
    private static final String CUT = "…";

    /** The first and last code point of each main range that takes two columns: East Asian scripts, and emoji. */
    private static final int[][] WIDE = {
        {0x1100, 0x115F},
        {0x2E80, 0xA4CF},
        {0xAC00, 0xD7A3},
        {0xF900, 0xFAFF},
        {0xFE30, 0xFE6F},
        {0xFF00, 0xFF60},
        {0xFFE0, 0xFFE6},
        {0x1F300, 0x1FAFF},
        {0x20000, 0x3FFFD}
    };

    private Width() {}

    static int of(String text) {
        return text.codePoints().map(Width::of).sum();
    }

    private static int of(int character) {
        int type = Character.getType(character);
        if (type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK || type == Character.FORMAT) {
            return 0;
        }
        return character >= WIDE[0][0]
                        && Stream.of(WIDE).anyMatch(range -> character >= range[0] && character <= range[1])
                ? 2
                : 1;
    }

    static String pad(String text, int width) {
        return text + " ".repeat(Math.max(0, width - of(text)));
    }

    /** The text as it is printed, with its end cut off if it is wider. */
    static String cut(String raw, int width) {
        String text = Terminal.printable(raw);
        if (of(text) <= width) {
            return text;
        }
        int end = 0;
        for (int used = 0; used + of(text.codePointAt(end)) < width; end = text.offsetByCodePoints(end, 1)) {
            used += of(text.codePointAt(end));
        }
        return text.substring(0, end) + CUT;
    }
}
