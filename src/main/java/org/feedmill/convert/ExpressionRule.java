package org.feedmill.convert;

import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.expression.EvaluationFault;
import org.feedmill.expression.Evaluator;
import org.feedmill.expression.Expression;
import org.feedmill.value.Faults;
import org.feedmill.value.Value;

/** Sets a field to the value of an expression. */
record ExpressionRule(String name, Expression expression, String text, int slot) implements Rule {

    @Override
    public Runnable bind(Value[] row, Faults faults) {
        Evaluator evaluator = expression.bind(row);
        Value result = row[slot];
        return () -> {
            try {
                result.set(evaluator.get());
            } catch (EvaluationFault fault) {
                result.setFaulty();
                faults.add(
                        Faults.LAST,
                        name,
                        null,
                        Stage.CONVERT,
                        ErrorCode.BAD_VALUE,
                        "Expected \"" + text + "\" to have a value, but " + fault.getMessage()
                                + ". Correct the row, or guard the expression with if.");
            }
        };
    }
}
