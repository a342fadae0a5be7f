package org.feedmill.spi;

import java.util.List;

/**
 * What the four kinds of plug-in share. Each is found by {@link java.util.ServiceLoader}, on the context class loader of
 * the thread that loads the template, so it needs a public constructor with no arguments.
 */
public interface Plugin {
    /** The name that templates know it by. A built-in of the same name hides it. */
    String name();

    /** The keys that a template may give it. Any other is an error at load, and so is a required one that is missing. */
    default List<Option> options() {
        return List.of();
    }
}
