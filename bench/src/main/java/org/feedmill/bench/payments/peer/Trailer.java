package org.feedmill.bench.payments.peer;

/**
 * What the trailer of a batch or of the file states, with sums in cents.
 *
 * @param number the batch's number, or the file's count of batches
 */
public record Trailer(long number, long payments, long debits, long credits) {}
