package org.feedmill.spi;

/**
 * A key that a plug-in takes.
 *
 * @param key its name in a template
 * @param isRequired whether a template must give it
 */
public record Option(String key, boolean isRequired) {
    /** A key that a template must give. */
    public static Option required(String key) {
        return new Option(key, true);
    }

    /** A key that a template may leave out. */
    public static Option optional(String key) {
        return new Option(key, false);
    }
}
