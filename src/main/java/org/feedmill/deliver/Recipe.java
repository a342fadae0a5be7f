package org.feedmill.deliver;

import java.time.Duration;

/**
 * What a feed does with its files, wherever they come from.
 *
 * @param name what the ledger knows the feed by
 * @param settle how long an input that has changed must rest
 */
public record Recipe(String name, LiveTemplates live, boolean allowsDuplicates, Duration settle) {
    public Templates templates() {
        return live.templates();
    }

    public Routing routing() {
        return live.routing();
    }
}
