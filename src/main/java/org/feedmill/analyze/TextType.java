package org.feedmill.analyze;

import org.feedmill.Type;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** Any text, as it stands. */
final class TextType implements ColumnType, Analyzer {
    @Override
    public Type type() {
        return Type.TEXT;
    }

    @Override
    public Analyzer analyzer(Clues clues) {
        return this;
    }

    @Override
    public @Nullable Problem read(Cell cell, Value into) {
        into.setText(cell.text(), cell.start(), cell.end());
        return null;
    }
}
