package org.feedmill.analyze;

import java.util.List;
import org.feedmill.Type;
import org.feedmill.value.Spellings;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** Yes or no, in the usual spellings. */
final class BooleanType implements ColumnType, Analyzer {
    private static final Problem UNKNOWN = Problem.badValue(
            "true or false, yes or no, y or n, 1 or 0", "Correct the cell, or use type enum for other words.");
    private static final Spellings SPELLINGS = new Spellings();

    static {
        List.of("false", "no", "n", "0").forEach(spelling -> SPELLINGS.add(spelling, 0));
        List.of("true", "yes", "y", "1").forEach(spelling -> SPELLINGS.add(spelling, 1));
    }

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
        int meaning = SPELLINGS.find(cell.text(), cell.start(), cell.end());
        into.setBoolean(meaning == 1);
        return meaning == Spellings.NONE ? UNKNOWN : null;
    }
}
