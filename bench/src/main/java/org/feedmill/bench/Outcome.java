package org.feedmill.bench;

/** What a contender made of the input. Two contenders agree when their outcomes are equal. */
public record Outcome(ValueDigest accepted, long rejected) {
    /** For outputs too large to compare by value. */
    public static Outcome ofCounts(long accepted, long rejected) {
        return new Outcome(new ValueDigest(accepted, "none"), rejected);
    }

    String describe() {
        return "%d records (digest %.12s) and %d rejects".formatted(accepted.records(), accepted.sha256(), rejected);
    }
}
