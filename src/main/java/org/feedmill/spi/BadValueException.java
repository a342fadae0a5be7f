package org.feedmill.spi;

/** Thrown by an analyzer or a rule to reject the row with {@code bad-value}. It is cheap: it has no stack trace. */
public final class BadValueException extends Exception {
    /** What would have been right. */
    private final String expected;

    /** What to do. */
    private final String advice;

    /**
     * Says what is wrong in the two parts that every error message has.
     *
     * @param expected completes "Expected ...", as in {@code "an amount such as 12.50 EUR"}
     * @param advice a sentence that says what to do
     */
    public BadValueException(String expected, String advice) {
        super("Expected " + expected + ". " + advice, null, false, false);
        this.expected = expected;
        this.advice = advice;
    }

    /** What would have been right. */
    public String expected() {
        return expected;
    }

    /** What to do. */
    public String advice() {
        return advice;
    }
}
