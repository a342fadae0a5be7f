package org.feedmill.convert;

import java.util.List;

/**
 * What one {@code lookup} rule needs of its table.
 *
 * @param table the rows to look in, which a row store keeps with their {@link Dataset#storedFields()}
 * @param keys the places of the fields that must match
 * @param slot where the engine attaches that store
 */
public record Join(Dataset table, List<Integer> keys, int slot) {}
