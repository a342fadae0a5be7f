package org.feedmill.bench;

/** A contender failed or disagreed with another, so the times mean nothing. */
final class BenchException extends RuntimeException {
    BenchException(String message) {
        super(message);
    }
}
