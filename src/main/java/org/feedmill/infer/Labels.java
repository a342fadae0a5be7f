package org.feedmill.infer;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Gives the columns of one table, or the tables of one file, names that expressions can use. */
final class Labels {
    private static final int MOST_WORDS = 6;
    private static final int LONGEST = 60;
    private static final Set<String> RESERVED = Set.of("and", "or", "not", "where", "true", "false", "null", "file");

    private final Set<String> taken = new HashSet<>(RESERVED);

    Labels(Set<String> alsoReserved) {
        taken.addAll(alsoReserved);
    }

    static List<String> words(String heading) {
        return Stream.of(heading.split("[^\\p{L}\\p{M}\\p{Nd}]+|(?<=\\p{Ll})(?=\\p{Lu})", -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** The fallback, such as {@code column}, is for a heading that does not start with a letter. */
    String next(String heading, String fallback, int number) {
        String camel = words(heading).stream()
                .limit(MOST_WORDS)
                .map(word -> StringUtils.capitalize(word.toLowerCase(Locale.ROOT)))
                .collect(Collectors.joining());
        String wanted = heading.matches("[a-z]\\w*")
                ? heading
                : camel.isEmpty() || camel.length() > LONGEST
                        ? fallback + number
                        : Character.isLetter(camel.codePointAt(0)) ? StringUtils.uncapitalize(camel) : fallback + camel;
        return unlike(wanted);
    }

    /** The name itself, or with a number if it is taken. */
    String unlike(String wanted) {
        String name = wanted;
        for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
            name = wanted + "_" + number;
        }
        return name;
    }
}
