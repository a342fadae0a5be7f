package org.feedmill.sink;

/**
 * One target of a feed.
 *
 * @param place where in the sink: a topic or a statement, or empty if it has just one place
 */
public record Address(Sink sink, String place) {}
