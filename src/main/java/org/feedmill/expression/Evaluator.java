package org.feedmill.expression;

import org.feedmill.value.Value;

/** An expression bound to one thread's slots. */
@FunctionalInterface
public interface Evaluator {
    /**
     * The value for the row now in the slots. It holds until the next call, and must not be changed. A faulty input gives a
     * faulty value.
     *
     * @throws EvaluationFault if sound inputs have no result
     */
    Value get();
}
