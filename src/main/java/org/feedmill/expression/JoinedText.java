package org.feedmill.expression;

import org.feedmill.Type;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Value;
import org.feedmill.value.ValueText;

/** Values written one after another, with a separator between them. */
final class JoinedText {
    private final ByteSink text = new ByteSink();
    private boolean hasValues;

    void clear() {
        text.resize(0);
        hasValues = false;
    }

    /** Adds a present value, and gives the bytes by which the text grew. A null separator is an empty one. */
    int add(Value separator, Type type, Value value) {
        int before = text.size();
        if (hasValues && separator.isPresent()) {
            ValueText.write(Type.TEXT, separator, text);
        }
        ValueText.write(type, value, text);
        hasValues = true;
        return text.size() - before;
    }

    void show(Value into) {
        if (hasValues) {
            into.setText(text.bytes(), 0, text.size());
        } else {
            into.setNull();
        }
    }
}
