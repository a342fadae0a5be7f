package org.feedmill.spi;

import org.feedmill.Type;

/**
 * One value that an analyzer or a rule gives.
 *
 * @param name what it is called unless a template names it
 * @param type its type, which says what class it must have; any but {@link Type#LIST}
 */
public record Result(String name, Type type) {
    /** Checks the type. */
    public Result {
        if (type == Type.LIST) {
            throw new IllegalArgumentException("The result '" + name + "' cannot be a list");
        }
    }
}
