package org.feedmill.markup;

import java.util.List;
import org.feedmill.value.Field;
import org.feedmill.value.Value;

/**
 * Writes trees of one form. Each method is called once, in the order of the tree, and gives what writes that part whenever it is
 * run. So all that the form alone decides is worked out once.
 */
public interface Markup {
    Runnable NOTHING = () -> {};

    Runnable opening(Tag tag);

    /** Ends the attributes of what has just been opened. */
    default Runnable content() {
        return NOTHING;
    }

    /** An attribute, text or JSON value from a slot. It throws an {@code EvaluationFault} for text that the form cannot hold. */
    Runnable value(Tag tag, Field field, Value[] row);

    Runnable closing();

    /** Writes to this, and then to the other. */
    default Markup and(Markup other) {
        Markup own = this;
        return new Markup() {
            @Override
            public Runnable opening(Tag tag) {
                return inTurn(List.of(own.opening(tag), other.opening(tag)));
            }

            @Override
            public Runnable content() {
                return inTurn(List.of(own.content(), other.content()));
            }

            @Override
            public Runnable value(Tag tag, Field field, Value[] row) {
                return inTurn(List.of(own.value(tag, field, row), other.value(tag, field, row)));
            }

            @Override
            public Runnable closing() {
                return inTurn(List.of(own.closing(), other.closing()));
            }
        };
    }

    static Runnable inTurn(List<Runnable> parts) {
        Runnable[] all = parts.stream().filter(part -> !part.equals(NOTHING)).toArray(Runnable[]::new);
        if (all.length <= 1) {
            return all.length == 0 ? NOTHING : all[0];
        }
        return () -> {
            for (Runnable part : all) {
                part.run();
            }
        };
    }
}
