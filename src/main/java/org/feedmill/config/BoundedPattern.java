package org.feedmill.config;

import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.feedmill.Stage;
import org.jspecify.annotations.Nullable;

/** A template's regular expression, which refuses the file rather than backtrack without end on a hostile cell. */
public record BoundedPattern(Pattern pattern, Limits limits) {

    /** The match of the whole text, or null. */
    public @Nullable MatchResult match(String text, long line) {
        return run(text, line, Matcher::matches);
    }

    /** The first match in the text, or null. */
    public @Nullable MatchResult find(String text, long line) {
        return run(text, line, Matcher::find);
    }

    public int groups() {
        return pattern.matcher("").groupCount();
    }

    private @Nullable MatchResult run(String text, long line, Predicate<Matcher> search) {
        try {
            Matcher matcher = pattern.matcher(new CountedText(text, line));
            return search.test(matcher) ? matcher : null;
        } catch (StackOverflowError e) {
            throw Limits.patternTooDeep(line, Stage.PARSE, pattern);
        }
    }

    private final class CountedText implements CharSequence {
        private final String text;
        private final long line;
        private long stepsLeft;

        CountedText(String text, long line) {
            this.text = text;
            this.line = line;
            this.stepsLeft = limits.patternSteps();
        }

        @Override
        public char charAt(int index) {
            if (--stepsLeft < 0) {
                throw limits.patternTooCostly(line, Stage.PARSE, pattern);
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
