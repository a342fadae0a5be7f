package org.feedmill.expression;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.feedmill.Type;
import org.feedmill.value.Decimals;
import org.feedmill.value.Value;
import org.feedmill.value.ValueText;
import org.jspecify.annotations.Nullable;

/** Builds the nodes that need all their arguments: a faulty one makes them faulty, and a null one null. */
final class Strict {
    /** Sets a result from one present value. */
    interface Unary {
        void apply(Value a, Value into);
    }

    /** Sets a result from two present values. */
    interface Binary {
        void apply(Value a, Value b, Value into);
    }

    /** Sets a result from three present values. */
    interface Ternary {
        void apply(Value a, Value b, Value c, Value into);
    }

    private Strict() {}

    /** Each thread gets an operation of its own, which may thus keep a buffer. */
    static Expression unary(@Nullable Type type, Expression argument, Supplier<Unary> operations) {
        return Expression.of(type, row -> {
            Evaluator first = argument.bind(row);
            Unary operation = operations.get();
            Value result = new Value();
            return () -> {
                Value a = first.get();
                if (!a.isPresent()) {
                    return a;
                }
                operation.apply(a, result);
                return result;
            };
        });
    }

    static Expression binary(@Nullable Type type, Expression left, Expression right, Binary operation) {
        return Expression.of(type, row -> {
            Evaluator first = left.bind(row);
            Evaluator second = right.bind(row);
            Value result = new Value();
            return () -> {
                Value a = first.get();
                Value b = second.get();
                if (!a.isPresent() || !b.isPresent()) {
                    return worse(a, b);
                }
                operation.apply(a, b, result);
                return result;
            };
        });
    }

    static Expression ternary(Type type, List<Expression> arguments, Ternary operation) {
        return Expression.of(type, row -> {
            Evaluator[] all = Expression.bindAll(arguments, row);
            Value result = new Value();
            return () -> {
                Value a = all[0].get();
                Value b = all[1].get();
                Value c = all[2].get();
                if (!a.isPresent() || !b.isPresent() || !c.isPresent()) {
                    return worse(worse(a, b), c);
                }
                operation.apply(a, b, c, result);
                return result;
            };
        });
    }

    private static Value worse(Value a, Value b) {
        return a.isFaulty() || b.isPresent() ? a : b;
    }

    /** An argument that must be a whole number within bounds. */
    static int whole(Value number, int least, int most, String meaning) {
        OptionalLong whole = Decimals.whole(number);
        if (whole.isEmpty() || whole.getAsLong() < least || whole.getAsLong() > most) {
            throw new EvaluationFault(meaning + " is " + ValueText.of(Type.DECIMAL, number)
                    + ", and not a whole number from " + least + (most == Integer.MAX_VALUE ? " on" : " to " + most));
        }
        return (int) whole.getAsLong();
    }
}
