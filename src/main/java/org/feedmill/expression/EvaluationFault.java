package org.feedmill.expression;

/** An expression has no value for this row, as in a division by zero. The message completes "because ...". */
public final class EvaluationFault extends RuntimeException {
    public EvaluationFault(String reason) {
        super(reason, null, false, false);
    }
}
