package org.feedmill.tokenize;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.feedmill.Stage;
import org.feedmill.config.Limits;
import org.feedmill.config.Refusal;
import org.feedmill.value.Utf8;

/** Runs a template's pattern over a piece of UTF-8, with no string made, and gives up rather than backtrack without end. */
final class TextMatcher {
    enum Outcome {
        MATCH,
        NO_MATCH,
        TOO_COSTLY,
        TOO_DEEP
    }

    private final Limits limits;
    private final Matcher matcher;
    private char[] chars = new char[256];
    private int length;
    private int stepsLeft;
    private boolean sawLast;

    TextMatcher(Pattern pattern, Limits limits) {
        this.limits = limits;
        this.matcher = pattern.matcher(new CountedChars());
    }

    void clear() {
        length = 0;
    }

    void dropFirst(int count) {
        length -= count;
        System.arraycopy(chars, count, chars, 0, length);
    }

    void append(byte[] text, int start, int end) {
        int needed = length + end - start;
        if (needed > chars.length) {
            chars = Arrays.copyOf(chars, needed + needed / 8);
        }
        char[] into = chars;
        int size = length;
        for (int at = start; at < end; ) {
            if (text[at] >= 0) {
                into[size++] = (char) text[at++];
            } else {
                size += Character.toChars(Utf8.codePointAt(text, at), into, size);
                at += Utf8.width(text[at]);
            }
        }
        length = size;
    }

    Outcome matchStart() {
        return run(true, 0);
    }

    Outcome find(int from) {
        return run(false, from);
    }

    private Outcome run(boolean atStart, int from) {
        stepsLeft = limits.patternSteps();
        sawLast = false;
        try {
            return (atStart ? matcher.reset().lookingAt() : matcher.find(from)) ? Outcome.MATCH : Outcome.NO_MATCH;
        } catch (OutOfSteps e) {
            return Outcome.TOO_COSTLY;
        } catch (StackOverflowError e) {
            return Outcome.TOO_DEEP;
        }
    }

    /** Whether more text could change the outcome. The JDK's own answer misses a {@code \R} that ends at a last CR. */
    @SuppressWarnings("JdkObsolete") // It is meant for text that comes in pieces, as here.
    boolean hitEnd() {
        return sawLast || matcher.hitEnd();
    }

    int start() {
        return matcher.start();
    }

    int end() {
        return matcher.end();
    }

    /** How many bytes these characters were. */
    int bytes(int from, int to) {
        int bytes = to - from;
        for (int i = from; i < to; i++) {
            char c = chars[i];
            if (c >= 0x80) {
                // A pair counts at its first half, so that no place falls inside it.
                bytes += c < 0x800 ? 1 : Character.isHighSurrogate(c) ? 3 : Character.isLowSurrogate(c) ? -1 : 2;
            }
        }
        return bytes;
    }

    Pattern pattern() {
        return matcher.pattern();
    }

    /** The refusal for an outcome where the pattern gave up. */
    Refusal refusal(Outcome outcome, long line) {
        return outcome == Outcome.TOO_DEEP
                ? Limits.patternTooDeep(line, Stage.TOKENIZE, pattern())
                : limits.patternTooCostly(line, Stage.TOKENIZE, pattern());
    }

    private static final class OutOfSteps extends RuntimeException {
        OutOfSteps() {
            super(null, null, false, false);
        }
    }

    private final class CountedChars implements CharSequence {
        @Override
        public char charAt(int index) {
            if (--stepsLeft < 0) {
                throw new OutOfSteps();
            }
            if (index == length - 1) {
                sawLast = true;
            }
            return chars[index];
        }

        @Override
        public int length() {
            return length;
        }

        @Override
        public String subSequence(int start, int end) {
            return new String(chars, start, end - start);
        }

        @Override
        public String toString() {
            return subSequence(0, length);
        }
    }
}
