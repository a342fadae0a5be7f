package org.feedmill.sink;

import java.util.List;
import org.feedmill.value.Hashes;

/**
 * What one sink gets of an import in one commit, in order.
 *
 * @param key tells it from the import's other shipments, and is the same on every try
 * @param epoch tells this try from the others
 */
public record Shipment(String importId, String key, long epoch, List<Item> items) {
    private static final int KEY_DIGITS = 8;

    /**
     * A parcel on its way to one target.
     *
     * @param isSole whether it goes to no other
     */
    public record Item(Address address, Parcel parcel, boolean isSole) {}

    /** A short name of this try, which suits a file. */
    public String label() {
        return importId + "." + epoch + "." + Hashes.of(List.of(key)).substring(0, KEY_DIGITS);
    }
}
