package org.feedmill.parse;

import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.feedmill.config.Limits;

/** A template's regular expression, which refuses the file rather than backtrack without end on a hostile cell. */
public record BoundedPattern(Pattern pattern, Limits limits) {

    boolean matches(String text, long line) {
        return run(text, line, Matcher::matches);
    }

    boolean isFoundIn(String text, long line) {
        return run(text, line, Matcher::find);
    }

    private boolean run(String text, long line, Predicate<Matcher> search) {
        try {
            return search.test(pattern.matcher(new CountedText(text, line)));
        } catch (StackOverflowError e) {
            throw Limits.patternTooDeep(line, pattern);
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
                throw limits.patternTooCostly(line, pattern);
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
