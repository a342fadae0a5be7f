package org.feedmill.tokenize;

import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.config.Limits;
import org.feedmill.config.Refusal;
import org.feedmill.tokenize.TextMatcher.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * Where a record separator's pattern matches in the window. One search runs through the whole file, ahead of the
 * scanner, and keeps a match only once no further text could change it.
 */
final class SeparatorMatches {
    /** The characters before a record that its separator may look back at. */
    private static final int LOOK_BEHIND = 1024;
    /** The bytes past the longest record that its separator, with what it looks ahead at, may take. */
    private static final int LOOK_AHEAD = 64 << 10;

    private final TextMatcher matcher;
    private final Limits limits;
    private BitSet firstBytes = new BitSet();
    private BitSet lastBytes = new BitSet();
    private int decoded;
    private int settled;
    private int settledChars;
    /** A fault waits for the scanner, which hands over the rows before it and knows its line. */
    private @Nullable LongFunction<Refusal> fault;

    SeparatorMatches(Pattern pattern, Limits limits) {
        this.matcher = new TextMatcher(pattern, limits);
        this.limits = limits;
    }

    /** All matches before this place are known. */
    int settled() {
        return settled;
    }

    /** The length of the match that starts here, or 0. */
    int lengthAt(int at) {
        return firstBytes.get(at) ? lastBytes.nextSetBit(at) + 1 - at : 0;
    }

    void forEachStart(IntConsumer action) {
        firstBytes.stream().forEach(action);
    }

    void requireNoFault(long line) {
        if (fault != null) {
            throw fault.apply(line);
        }
    }

    /** Catches up with a window that has dropped its first bytes and read on. */
    void update(byte[] text, int dropped, int length, boolean ended) {
        firstBytes = firstBytes.get(dropped, settled);
        lastBytes = lastBytes.get(dropped, settled);
        settled -= dropped;
        if (fault != null) {
            return;
        }
        int forgotten = Math.max(0, settledChars - LOOK_BEHIND);
        matcher.dropFirst(forgotten);
        settledChars -= forgotten;
        matcher.append(text, decoded - dropped, length);
        decoded = length;
        search(ended);
    }

    private void search(boolean ended) {
        while (true) {
            Outcome outcome = matcher.find(settledChars);
            if (outcome != Outcome.MATCH && outcome != Outcome.NO_MATCH) {
                fault = line -> matcher.refusal(outcome, line);
                return;
            }
            if (!ended && (outcome == Outcome.NO_MATCH || matcher.hitEnd())) {
                if (decoded - settled > limits.recordSize() + LOOK_AHEAD) {
                    fault = limits::recordTooLong;
                }
                return;
            }
            int start = outcome == Outcome.MATCH ? settled + matcher.bytes(settledChars, matcher.start()) : decoded;
            if (start == decoded) {
                settled = decoded;
                return;
            }
            int end = start + matcher.bytes(matcher.start(), matcher.end());
            if (end == start) {
                fault = this::emptyMatch;
                return;
            }
            firstBytes.set(start);
            lastBytes.set(end - 1);
            settled = end;
            settledChars = matcher.end();
        }
    }

    private Refusal emptyMatch(long line) {
        return new Refusal(
                line,
                Stage.TOKENIZE,
                ErrorCode.AMBIGUOUS_SEPARATOR,
                "The pattern '" + matcher.pattern() + "' matches empty text in the record on line " + line
                        + ". Make tokenizer.recordSeparator take at least one character.");
    }
}
