package org.feedmill.ledger;

/** How far an import has come. Each is recorded when the work before it is done. The names are stored. */
public enum Step {
    /** The input is in safe keeping. */
    CLAIMED,
    /** It has its verdict. */
    CHECKED,
    /** Each target of its datasets lacks only the commit. */
    PREPARED,
    /** Its datasets are delivered. */
    SENT,
    /** So are its errors, rejects and report. */
    PUBLISHED,
    /** The input is archived. */
    DONE,
    /** A user has ended it before that. */
    GIVEN_UP;

    public boolean isBefore(Step other) {
        return compareTo(other) < 0;
    }

    public boolean isFinal() {
        return !isBefore(DONE);
    }
}
