package org.feedmill.bench;

/** A process failed or disagreed with another, so the results mean nothing. */
public final class BenchException extends RuntimeException {
    public BenchException(String message) {
        super(message);
    }
}
