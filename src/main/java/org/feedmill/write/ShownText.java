package org.feedmill.write;

import java.time.DateTimeException;
import java.util.function.Function;
import org.feedmill.Type;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.feedmill.value.Value;
import org.feedmill.value.ValueFormat;
import org.feedmill.value.ValueText;
import org.jspecify.annotations.Nullable;

/** A field's value as CSV, XML and previews show it: by its model's format, or else in its JSON form. A list is JSON. */
public final class ShownText {
    private final Field field;
    private final Value value;
    private final @Nullable Function<Value, String> formatter;
    private final @Nullable RowEncoder list;

    public ShownText(Field field, Value[] row) {
        ValueFormat format = field.format();
        this.field = field;
        this.value = row[field.slot()];
        this.formatter = format == null ? null : format.formatter();
        this.list = field.held() == Type.LIST ? JsonEncoder.ofValue(field, row) : null;
    }

    /** The text of the value now in the slot, which is empty for null. */
    public String get() {
        if (!value.isPresent()) {
            return "";
        }
        if (list != null) {
            ByteSink json = new ByteSink();
            list.encode(json);
            return json.toString();
        }
        try {
            return formatter == null ? ValueText.of(field.held(), value) : formatter.apply(value);
        } catch (DateTimeException hasNoOffset) {
            return ValueText.of(field.held(), value);
        }
    }
}
