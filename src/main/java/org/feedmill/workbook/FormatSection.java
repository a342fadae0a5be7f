package org.feedmill.workbook;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoublePredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One part of a number format, between semicolons. POI's own test for dates misses formats with words in them, such as
 * {@code d "de" mmmm}.
 *
 * @param condition null if it applies by its place among the sections
 * @param zeroPlaces a bit for each place before the decimal point, from the right, that shows a zero when it has no digit
 * @param fixedZeros the zeros that stand as text before all those places
 */
record FormatSection(@Nullable DoublePredicate condition, Shows shows, long zeroPlaces, int fixedZeros) {
    enum Shows {
        NUMBER,
        DATE,
        DATE_AND_TIME,
        TIME,
        ELAPSED_TIME
    }

    static final FormatSection PLAIN = new FormatSection(null, Shows.NUMBER, 0, 0);

    private static final Pattern TOKEN =
            Pattern.compile("(?is)\"[^\"]*+\"?|\\[[^]]*+]?|[\\\\_*].|general|am/pm|a/p|s\\.0++|.");
    private static final Pattern CONDITION = Pattern.compile("\\[([<>=]{1,2}) ?(-?\\d++(?:\\.\\d++)?)]");

    /** The sections that apply to numbers. */
    static List<FormatSection> of(String code) {
        List<FormatSection> sections = new ArrayList<>();
        List<String> tokens = new ArrayList<>();
        for (Matcher token = TOKEN.matcher(code.toLowerCase(Locale.ROOT) + ";"); token.find(); ) {
            if (!token.group().equals(";")) {
                tokens.add(token.group());
                continue;
            }
            if (!tokens.contains("@")) {
                sections.add(of(tokens));
            }
            tokens.clear();
        }
        return List.copyOf(sections);
    }

    private static FormatSection of(List<String> tokens) {
        DoublePredicate condition = null;
        StringBuilder signs = new StringBuilder();
        StringBuilder prefix = new StringBuilder();
        for (String token : tokens) {
            Matcher stated = CONDITION.matcher(token);
            if (stated.matches()) {
                condition = condition(stated.group(1), Double.parseDouble(stated.group(2)));
            } else if (token.matches("\\[(h+|m+|s+)]")) {
                signs.append('[');
            } else if (token.startsWith("s") || token.length() == 1) {
                signs.append(token.charAt(0));
            } else if (signs.isEmpty() && (token.startsWith("\"") || token.startsWith("\\"))) {
                prefix.append(token.substring(1).replace("\"", ""));
            }
        }
        String code = signs.toString();
        Shows shows = shows(code);
        // A percentage, an exponent, a fraction or a scale shows other digits than the number has.
        if (shows != Shows.NUMBER || code.matches("(?s).*(%|e[-+]|/|[0#?],(?![0#?])).*")) {
            return new FormatSection(condition, shows, 0, 0);
        }
        long zeroPlaces = 0;
        for (int at = 0; at < code.length() && code.charAt(at) != '.'; at++) {
            if ("0#?".indexOf(code.charAt(at)) >= 0) {
                zeroPlaces = zeroPlaces << 1 | (code.charAt(at) == '0' ? 1 : 0);
            }
        }
        return new FormatSection(
                condition,
                shows,
                zeroPlaces,
                prefix.toString().matches("0++[- ]?") ? StringUtils.countMatches(prefix, '0') : 0);
    }

    private static Shows shows(String signs) {
        if (signs.contains("[")) {
            return Shows.ELAPSED_TIME;
        }
        if (StringUtils.containsAny(signs, '0', '#', '?')) {
            return Shows.NUMBER;
        }
        boolean hasTime = StringUtils.containsAny(signs, 'h', 's');
        if (StringUtils.containsAny(signs, 'y', 'd') || signs.contains(hasTime ? "mmm" : "m")) {
            return hasTime ? Shows.DATE_AND_TIME : Shows.DATE;
        }
        return hasTime ? Shows.TIME : Shows.NUMBER;
    }

    private static DoublePredicate condition(String operator, double bound) {
        boolean below = operator.contains("<");
        boolean equal = operator.contains("=");
        boolean above = operator.contains(">");
        return number -> number < bound ? below : number > bound ? above : equal;
    }

    /** The zeros that it shows before a whole part of so many digits. */
    int zerosBefore(int digits) {
        return fixedZeros + (digits < Long.SIZE ? Long.bitCount(zeroPlaces >>> digits) : 0);
    }
}
