package org.feedmill.value;

/**
 * A field of a dataset, and the slot of the row that holds its value.
 *
 * @param held the type of the slot
 * @param declared the type that the dataset shows, which may be wider: text for anything, or decimal for an integer
 */
public record Field(String name, int slot, Type held, Type declared) {}
