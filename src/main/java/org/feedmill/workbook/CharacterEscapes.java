package org.feedmill.workbook;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The spelling, such as {@code _x000D_}, by which a workbook's XML holds the characters that XML cannot. */
final class CharacterEscapes {
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final Pattern NEEDS_ESCAPE =
            Pattern.compile("[\\x00-\\x08\\x0B-\\x1F\\uFFFE\\uFFFF]|_(?=x\\p{XDigit}{4})");

    private CharacterEscapes() {}

    static String unescape(String text) {
        return !text.contains("_x")
                ? text
                : ESCAPE.matcher(text)
                        .replaceAll(escape -> Matcher.quoteReplacement(
                                String.valueOf((char) HexFormat.fromHexDigits(escape.group(1)))));
    }

    static String escape(String text) {
        return NEEDS_ESCAPE
                .matcher(text)
                .replaceAll(sign -> "_x"
                        + HexFormat.of()
                                .withUpperCase()
                                .toHexDigits(sign.group().charAt(0)) + "_");
    }
}
