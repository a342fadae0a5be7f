package org.feedmill.shape;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.feedmill.Type;
import org.feedmill.expression.Syntax;
import org.feedmill.value.Field;
import org.feedmill.value.Slots;
import org.jspecify.annotations.Nullable;

/** What a repeat or an aggregate goes through, and the names that it gives a meaning. */
abstract class Level {
    /** The repeats in it. */
    final List<Level> inner = new ArrayList<>();

    final Field index;

    Level(Slots slots) {
        this.index = new Field("index", slots.next(), Type.INTEGER);
    }

    /** That of its dataset or list. */
    abstract String name();

    abstract Collection<String> names();

    /** The field of a name that is among its {@link #names()}. A shown one may be written out as it is. */
    abstract Operand read(String name, boolean isShown);

    abstract boolean owns(Field field);

    /** Runs the body with each row, group or item at hand, in file order. */
    abstract Runnable loop(Run run, Runnable body);

    /** Which of its names this is, or {@code index}; null if none. */
    final @Nullable String nameFor(Syntax.Name name) {
        if (names().contains(name.toString())) {
            return name.toString();
        }
        boolean isOwn = name.record() == null || name.record().equals(name());
        return isOwn && (names().contains(name.column()) || name.column().equals(index.name())) ? name.column() : null;
    }
}
