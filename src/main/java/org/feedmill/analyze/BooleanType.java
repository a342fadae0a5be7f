package org.feedmill.analyze;

import java.util.stream.Stream;
import org.feedmill.Type;
import org.feedmill.value.Value;
import org.feedmill.value.Words;
import org.jspecify.annotations.Nullable;

/** Yes or no, in the usual spellings. */
final class BooleanType implements ColumnType, Analyzer {
    private static final Problem UNKNOWN = Problem.badValue(
            "true or false, yes or no, y or n, 1 or 0", "Correct the cell, or use type enum for other words.");
    /** Those for false at the even places. */
    private static final long[] SPELLINGS = Stream.of("false", "true", "0", "1", "n", "y", "no", "yes")
            .mapToLong(Words::of)
            .toArray();

    @Override
    public Type type() {
        return Type.BOOLEAN;
    }

    @Override
    public Analyzer analyzer(Clues clues) {
        return this;
    }

    @Override
    public @Nullable Problem read(Cell cell, Value into) {
        long word = Words.lowerCase(Words.upTo(cell.text(), cell.start(), cell.end()));
        for (int i = 0; i < SPELLINGS.length; i++) {
            if (word == SPELLINGS[i] && Words.length(word) == cell.end() - cell.start()) {
                into.setBoolean(i % 2 == 1);
                return null;
            }
        }
        return UNKNOWN;
    }
}
