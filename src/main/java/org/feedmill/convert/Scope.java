package org.feedmill.convert;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.feedmill.analyze.ColumnType;
import org.feedmill.config.Setting;
import org.feedmill.parse.Column;
import org.feedmill.parse.Table;
import org.feedmill.value.Type;

/** The names that one dataset's rules can see while they are compiled: the columns, and the fields set so far. */
final class Scope {

    /** Where a name's value is held, the columns that it comes from, and its type. */
    record Slot(int index, List<String> sources, ColumnType column) {
        Type type() {
            return column.type();
        }

        String origin() {
            return String.join("' and '", sources);
        }
    }

    private final Map<String, Slot> slots = new LinkedHashMap<>();
    private final Map<String, Type> modelTypes;
    private int slotCount;

    /** New fields get the slots from {@code firstFreeSlot} on. */
    Scope(Table table, int firstFreeSlot, Map<String, Type> modelTypes) {
        this.slotCount = firstFreeSlot;
        this.modelTypes = modelTypes;
        for (Column column : table.columns()) {
            if (column.name() != null) {
                slots.put(column.name(), new Slot(column.index(), List.of(column.name()), column.type()));
            }
        }
    }

    /** The column or field that a setting names. */
    Slot get(Setting name) {
        return name.choice("column", slots);
    }

    /** As {@link #get(Setting)}, for an input that must have one of the given types. */
    Slot get(Setting name, Type... allowed) {
        Slot slot = get(name);
        if (!Arrays.asList(allowed).contains(slot.type())) {
            throw name.error("'" + name.text() + "' has type " + slot.type().label() + ", but '" + name.key()
                    + "' needs type "
                    + Arrays.stream(allowed).map(Type::label).collect(Collectors.joining(" or ")) + " there.");
        }
        return slot;
    }

    /** Gives a field a new slot, which hides any earlier one of that name. */
    Slot define(String name, ColumnType type, Slot... inputs) {
        List<String> sources = Arrays.stream(inputs)
                .flatMap(input -> input.sources.stream())
                .distinct()
                .toList();
        Slot slot = new Slot(slotCount++, sources.isEmpty() ? List.of(name) : sources, type);
        slots.put(name, slot);
        return slot;
    }

    /** Makes a field stand for another's slot. No slot is written twice, so a copy costs nothing per row. */
    void alias(String name, Slot slot) {
        slots.put(name, slot);
    }

    /** The type that the model gives a field, or text. */
    Type modelType(String name) {
        return modelTypes.getOrDefault(name, Type.TEXT);
    }

    /** The columns, then the new fields. */
    Map<String, Slot> slots() {
        return slots;
    }

    int slotCount() {
        return slotCount;
    }
}
