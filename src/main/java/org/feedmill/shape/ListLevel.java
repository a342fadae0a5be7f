package org.feedmill.shape;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.feedmill.value.Field;
import org.feedmill.value.ItemCursor;
import org.feedmill.value.Slots;
import org.feedmill.value.Value;

/** The items of a list that the row at hand has. */
final class ListLevel extends Level {
    private final Field list;
    private final Runnable showing;
    private final Map<String, Field> fields = new LinkedHashMap<>();

    /** {@code showing} notes that the list's text is written out. */
    ListLevel(Field list, Runnable showing, Slots slots) {
        super(slots);
        this.list = list;
        this.showing = showing;
        list.item().forEach(field -> fields.put(field.name(), field));
    }

    @Override
    String name() {
        return list.name();
    }

    @Override
    Collection<String> names() {
        return fields.keySet();
    }

    @Override
    Operand read(String name, boolean isShown) {
        if (isShown) {
            showing.run();
        }
        return new Operand(requireNonNull(fields.get(name)));
    }

    @Override
    boolean owns(Field field) {
        return field.equals(index) || fields.containsValue(field);
    }

    @Override
    Runnable loop(Run run, Runnable body) {
        ItemCursor cursor = new ItemCursor(run.row());
        Value count = run.row()[index.slot()];
        Runnable item = () -> {
            count.setInteger(count.number() + 1);
            body.run();
        };
        return () -> {
            count.setInteger(0);
            cursor.forEach(run.row()[list.slot()], item);
        };
    }
}
