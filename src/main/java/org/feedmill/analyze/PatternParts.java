package org.feedmill.analyze;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.feedmill.Type;
import org.feedmill.config.Setting;

/** A java.time pattern cut into its fields and literal text, and checked for the mistakes that give wrong dates. */
record PatternParts(List<Part> parts) {
    static final char LITERAL = '\'';

    private static final int LONGEST = 500;
    private static final Pattern PART = Pattern.compile("([a-zA-Z])\\1*|[\\[\\]]|''|'(?:[^']|'')+'|[^'{}#]");

    /** A run of one pattern letter, a bracket, or literal text. */
    record Part(char letter, String text) {
        int count() {
            return text.length();
        }
    }

    static PatternParts read(Type type, Setting format) {
        requireShort(format);
        PatternParts pattern = cut(format);
        pattern.wrongLetter().or(() -> pattern.lack(type)).ifPresent(mistake -> {
            throw format.error("the format '" + format.text() + "' " + mistake);
        });
        return pattern;
    }

    /** Long literal text, or many sections inside each other, would overflow the stack. */
    static void requireShort(Setting format) {
        if (format.text().length() > LONGEST) {
            throw format.error("the format has more than " + LONGEST + " characters. Shorten it.");
        }
    }

    static PatternParts cut(Setting format) {
        List<Part> parts = new ArrayList<>();
        Matcher matcher = PART.matcher(format.text());
        for (int at = 0; at < format.text().length(); at = matcher.end()) {
            if (!matcher.region(at, format.text().length()).lookingAt()) {
                throw format.expected("a java.time pattern such as dd.MM.yyyy, with other text between apostrophes");
            }
            parts.add(part(matcher.group(), matcher.group(1) != null));
        }
        return new PatternParts(List.copyOf(parts));
    }

    private static Part part(String text, boolean isField) {
        if (isField || text.equals("[") || text.equals("]")) {
            return new Part(text.charAt(0), text);
        }
        boolean quoted = text.length() > 2 && text.charAt(0) == LITERAL;
        return new Part(LITERAL, (quoted ? text.substring(1, text.length() - 1) : text).replace("''", "'"));
    }

    /** A letter that was surely meant as another, whether the pattern reads or writes. */
    Optional<String> wrongLetter() {
        String mistake = null;
        if (has("Y") && !has("w")) {
            mistake = "has Y, the year of the week, which is wrong around New Year. Write yyyy for the year.";
        } else if (has("D") && has("ML")) {
            mistake = "has D, the day of the year, beside a month. Write dd for the day of the month.";
        } else if (has("hK") && !has("aB")) {
            mistake = "has a 12-hour clock but no AM or PM. Write HH for 24 hours, or add a.";
        } else if (has("m") && !has("HkhK") && has("yud")) {
            mistake = "has minutes but no hours. Write MM for the month, and HH for the hour.";
        } else if (has("HkhK") && !has("m") && (has("s") || hasMonthAfterHour())) {
            mistake = "has no minutes. Write mm for minutes; MM is the month.";
        } else if (has("S") && !has("s") && has("mHkhK")) {
            mistake = "has S, a fraction of a second, but no seconds. Write ss for seconds.";
        }
        return Optional.ofNullable(mistake);
    }

    private boolean hasMonthAfterHour() {
        String fields = parts.stream()
                .filter(part -> Character.isLetter(part.letter))
                .map(Part::text)
                .collect(Collectors.joining());
        return fields.matches(".*[HkhK]MM?(?![Md]).*");
    }

    /** What a pattern lacks to read a whole value. */
    private Optional<String> lack(Type type) {
        String mistake = null;
        if (type == Type.TIME && !has("HkhKAN")) {
            mistake = "has no hour. Write HH for the hour.";
        } else if (type != Type.TIME && !has("yu")) {
            mistake = "has no year, so its dates would be a guess. Write yyyy for the year.";
        } else if (type != Type.TIME && !has("D") && !(has("ML") && has("d"))) {
            mistake = "needs a month (MM) and a day (dd).";
        }
        return Optional.ofNullable(mistake);
    }

    boolean has(String letters) {
        return count(letters) > 0;
    }

    long count(String letters) {
        return parts.stream().filter(part -> letters.indexOf(part.letter) >= 0).count();
    }
}
