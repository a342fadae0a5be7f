package org.feedmill.bench;

/** What a contender made of the input. Two contenders agree when their outcomes are equal. */
public record Outcome(ValueDigest accepted, long rejected) {
    String describe() {
        return "%d records (digest %.12s) and %d rejects".formatted(accepted.records(), accepted.sha256(), rejected);
    }
}
