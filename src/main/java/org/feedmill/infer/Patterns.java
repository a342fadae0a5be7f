package org.feedmill.infer;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives the java.time pattern that a cell's spelling suggests. Whether it reads the cell is for the analyzer to say. */
final class Patterns {
    /** What a column holds, and in which order. */
    enum Order {
        YEAR_FIRST,
        DAY_FIRST,
        MONTH_FIRST,
        TIME_ONLY
    }

    /** Stands for ISO 8601 with its fractions and offsets, which a column with no format reads. */
    static final String ISO = "";

    private static final Pattern CLOCK = Pattern.compile(
            "(\\d{1,2}):\\d\\d(?:(:\\d\\d)(?:([.,])(\\d{1,9}))?)?(?:( ?)(?i:[AP]M))?(?:( ?)(Z|[+-]\\d\\d:?\\d\\d))?");
    private static final Pattern DATE_AND_CLOCK = Pattern.compile("(.{6,20}?)(,? {1,2}|T)(\\d{1,2}:\\d\\d.*)");
    private static final Pattern FIGURES =
            Pattern.compile("(\\d{1,4})([-/年]|\\. ?)(\\d{1,2})([-/月]|\\. ?)(\\d{1,4})([.日]?)");
    private static final Pattern DAY_AND_NAME =
            Pattern.compile("(\\d{1,2})(\\.? |[-/]?)([A-Za-z]{3,9})(,? |[-/]?)(\\d{4}|\\d\\d)");
    private static final Pattern NAME_AND_DAY = Pattern.compile("([A-Za-z]{3,9})([- ])(\\d{1,2})(,? |-)\\d{4}");
    private static final Pattern WEEKDAY = Pattern.compile("(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)([a-z]{0,3}day)?(,? )");
    private static final Pattern COMPACT = Pattern.compile("(?:19|20)\\d{6}(\\d{6})?");

    private Patterns() {}

    static Optional<String> of(String text, Order order) {
        if (order == Order.TIME_ONLY) {
            return ofClock(text);
        }
        Matcher weekday = WEEKDAY.matcher(text);
        if (weekday.lookingAt()) {
            return of(text.substring(weekday.end()), order)
                    .filter(rest -> !rest.equals(ISO))
                    .map(rest -> (weekday.group(1) == null ? "EEE" : "EEEE") + weekday.group(2) + rest);
        }
        Matcher both = DATE_AND_CLOCK.matcher(text);
        if (!both.matches()) {
            return ofDate(text, order);
        }
        return ofDate(both.group(1), order)
                .flatMap(date -> ofClock(both.group(3))
                        .map(clock -> date.equals("yyyy-MM-dd") && clock.matches(".*[SX].*")
                                ? ISO
                                : date + both.group(2).replace("T", "'T'") + clock));
    }

    private static Optional<String> ofClock(String text) {
        Matcher clock = CLOCK.matcher(text);
        if (!clock.matches()) {
            return Optional.empty();
        }
        return Optional.of(
                (clock.group(5) == null ? "H" : "h").repeat(clock.group(1).length()) + ":mm"
                        + (clock.group(2) == null ? "" : ":ss")
                        + (clock.group(3) == null
                                ? ""
                                : clock.group(3) + "S".repeat(clock.group(4).length()))
                        + (clock.group(5) == null ? "" : clock.group(5) + "a")
                        + (clock.group(6) == null
                                ? ""
                                : clock.group(6) + (clock.group(7).matches(".\\d{4}") ? "XX" : "XXX")));
    }

    private static Optional<String> ofDate(String text, Order order) {
        Matcher parts = FIGURES.matcher(text);
        if (parts.matches()) {
            return ofFigures(parts, order);
        }
        if (order == Order.YEAR_FIRST && parts.usePattern(COMPACT).matches()) {
            return Optional.of(parts.group(1) == null ? "yyyyMMdd" : "yyyyMMddHHmmss");
        }
        if (order == Order.DAY_FIRST && parts.usePattern(DAY_AND_NAME).matches()) {
            return Optional.of("d".repeat(parts.group(1).length())
                    + parts.group(2)
                    + month(parts.group(3))
                    + parts.group(4)
                    + "y".repeat(parts.group(5).length()));
        }
        if (order == Order.MONTH_FIRST && parts.usePattern(NAME_AND_DAY).matches()) {
            return Optional.of(month(parts.group(1)) + parts.group(2)
                    + "d".repeat(parts.group(3).length()) + parts.group(4) + "yyyy");
        }
        return Optional.empty();
    }

    private static String month(String name) {
        return name.length() == 3 || name.equalsIgnoreCase("Sept") ? "MMM" : "MMMM";
    }

    private static Optional<String> ofFigures(Matcher parts, Order order) {
        int year = parts.group(order == Order.YEAR_FIRST ? 1 : 5).length();
        int other = parts.group(order == Order.YEAR_FIRST ? 5 : 1).length();
        boolean isPadded = other == 2 && parts.group(3).length() == 2;
        boolean hasDots = parts.group(2).startsWith(".");
        // Nobody writes the month first between dots, or a short year first with no padding. And 1.2.10 is a version.
        if ((year != 2 && year != 4)
                || other > 2
                || (hasDots && order == Order.MONTH_FIRST)
                || (year == 2 && !isPadded && (hasDots || order == Order.YEAR_FIRST))) {
            return Optional.empty();
        }
        String day = isPadded ? "dd" : "d";
        String month = isPadded ? "MM" : "M";
        String years = "y".repeat(year);
        List<String> fields = switch (order) {
            case YEAR_FIRST -> List.of(years, month, day);
            case DAY_FIRST -> List.of(day, month, years);
            default -> List.of(month, day, years);
        };
        return Optional.of(
                fields.get(0) + parts.group(2) + fields.get(1) + parts.group(4) + fields.get(2) + parts.group(6));
    }

    /** The one pattern that reads all that these two do, if they differ only in padding. */
    static Optional<String> union(String one, String other) {
        String bareDate = withBareDate(one);
        String otherBare = withBareDate(other);
        if (!withBareHour(bareDate).equals(withBareHour(otherBare))) {
            return Optional.empty();
        }
        String date = withBareHour(one).equals(withBareHour(other)) ? one : bareDate;
        return Optional.of(bareDate.equals(otherBare) ? date : withBareHour(date));
    }

    private static String withBareDate(String pattern) {
        return pattern.replace("dd", "d").replaceAll("(?<!M)MM(?!M)", "M");
    }

    private static String withBareHour(String pattern) {
        return pattern.replace("HH", "H").replace("hh", "h");
    }
}
