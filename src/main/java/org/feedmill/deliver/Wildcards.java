package org.feedmill.deliver;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Patterns of file names, with {@code *} and {@code ?}. Those of the JDK and Commons IO take exponential time on many stars. */
final class Wildcards {
    private Wildcards() {}

    /** The first place that fits the piece between two stars is as good as any later one, so it is never given back. */
    static Pattern compile(String wildcards) {
        List<String> pieces =
                Stream.of(wildcards.split("\\*", -1)).map(Wildcards::regexOf).toList();
        StringBuilder regex = new StringBuilder(pieces.getFirst());
        for (int i = 1; i < pieces.size(); i++) {
            regex.append(i < pieces.size() - 1 ? "(?>.*?" + pieces.get(i) + ")" : ".*" + pieces.get(i));
        }
        return Pattern.compile(regex.toString(), Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE | Pattern.DOTALL);
    }

    private static String regexOf(String piece) {
        return Stream.of(piece.split("\\?", -1)).map(Pattern::quote).collect(Collectors.joining("."));
    }
}
