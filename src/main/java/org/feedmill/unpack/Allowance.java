package org.feedmill.unpack;

import org.feedmill.config.Limits;

/** Counts the bytes that a packed file gives, and refuses it when they pass its limit. */
public final class Allowance {
    private final long limit;
    private long left;

    Allowance(long limit) {
        this.limit = limit;
        this.left = limit;
    }

    public void spend(long bytes) {
        if (bytes > left || bytes < 0) {
            throw Limits.unpacksTooFar(limit);
        }
        left -= bytes;
    }
}
