package org.feedmill.value;

import java.util.List;
import org.feedmill.Type;
import org.jspecify.annotations.Nullable;

/**
 * A field of a dataset, and the slot of the row that holds its value.
 *
 * @param held the type of the slot
 * @param declared the type that the dataset shows, which may be wider: text for anything, or decimal for an integer
 * @param format how CSV shows it, if not in its JSON form
 * @param item what each item of a list has
 * @param isGrouped whether a list's items are objects, and not the bare values of their one field
 */
public record Field(
        String name,
        int slot,
        Type held,
        Type declared,
        @Nullable ValueFormat format,
        List<Field> item,
        boolean isGrouped) {

    public Field(String name, int slot, Type type) {
        this(name, slot, type, type, null, List.of(), false);
    }

    public Field shownAs(Type type, @Nullable ValueFormat shownFormat) {
        return new Field(name, slot, held, type, shownFormat, item, isGrouped);
    }
}
