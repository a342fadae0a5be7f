package org.feedmill.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import org.feedmill.engine.Tuning;

/** A fuzzer's input, laid out so that seeds can be written by hand: a line with a digit for each choice, then the content. */
final class Picks {
    private final byte[] input;
    private final int lineEnd;
    private int next;

    Picks(byte[] input) {
        this.input = input;
        int end = 0;
        while (end < input.length && input[end] != '\n') {
            end++;
        }
        this.lineEnd = end;
    }

    /** The next choice, counted from the digit 0. Past the line's end it is 0. */
    int below(int bound) {
        return next < lineEnd ? Math.floorMod(input[next++] - '0', bound) : 0;
    }

    String of(String... choices) {
        return of(List.of(choices));
    }

    String of(List<String> choices) {
        return choices.get(below(choices.size()));
    }

    /** Buffers so small that their ends fall inside records and characters. It takes two choices. */
    Tuning smallTuning() {
        int batch = 1 + below(64);
        return new Tuning(1, 1 + below(64), 4 * batch, batch, 1 << 20);
    }

    byte[] content() {
        return Arrays.copyOfRange(input, Math.min(lineEnd + 1, input.length), input.length);
    }

    String text() {
        return new String(content(), UTF_8);
    }
}
