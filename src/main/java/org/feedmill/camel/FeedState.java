package org.feedmill.camel;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a feed stands in this process. No text holds a secret.
 *
 * @param source where its files come from, or why it is off
 * @param faults why it cannot use its source, or some files there
 * @param mistake what is wrong with a changed template, which it has not taken
 */
public record FeedState(
        String name,
        String source,
        boolean isOn,
        List<String> faults,
        @Nullable String mistake) {}
