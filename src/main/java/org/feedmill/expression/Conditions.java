package org.feedmill.expression;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.feedmill.Type;
import org.feedmill.value.Value;

/** Logic and choice. Only the arguments that decide are worked out, and a null condition is false. */
public final class Conditions {
    static final Map<String, Function<Arguments, Expression>> FUNCTIONS = Map.of(
            "and", call -> firstThatIs(false, conditions(call)),
            "or", call -> firstThatIs(true, conditions(call)),
            "not", Conditions::not,
            "if", Conditions::choice,
            "coalesce", Conditions::coalesce);

    private static final Value TRUE = requireNonNull(Expression.truth(true).constant());
    private static final Value FALSE = requireNonNull(Expression.truth(false).constant());

    private Conditions() {}

    static Value of(boolean truth) {
        return truth ? TRUE : FALSE;
    }

    /** The value if all the conditions hold, and else null. */
    public static Expression onlyIf(List<Expression> conditions, Expression value) {
        if (conditions.isEmpty()) {
            return value;
        }
        return choice(
                conditions.size() == 1 ? conditions.get(0) : firstThatIs(false, conditions),
                List.of(value, Expression.NULL));
    }

    private static List<Expression> conditions(Arguments call) {
        return List.of(call.get(0, Type.BOOLEAN), call.get(1, Type.BOOLEAN));
    }

    private static Expression firstThatIs(boolean deciding, List<Expression> conditions) {
        return Expression.of(Type.BOOLEAN, row -> {
            Evaluator[] all = Expression.bindAll(conditions, row);
            return () -> {
                // A faulty condition does not matter if another decides.
                Value undecided = of(!deciding);
                for (Evaluator condition : all) {
                    Value value = condition.get();
                    if (value.isFaulty()) {
                        undecided = value;
                    } else if (value.holds() == deciding) {
                        return of(deciding);
                    }
                }
                return undecided;
            };
        });
    }

    static Expression falseForNull(Expression condition) {
        return Expression.of(Type.BOOLEAN, row -> {
            Evaluator inner = condition.bind(row);
            return () -> {
                Value value = inner.get();
                return value.isNull() ? FALSE : value;
            };
        });
    }

    private static Expression not(Arguments call) {
        return choice(call.count(1, 1).get(0, Type.BOOLEAN), List.of(Expression.truth(false), Expression.truth(true)));
    }

    private static Expression choice(Arguments call) {
        return choice(call.count(3, 3).get(0, Type.BOOLEAN), call.alike(1));
    }

    private static Expression choice(Expression condition, List<Expression> results) {
        return oneOf(results, row -> {
            Evaluator test = condition.bind(row);
            Evaluator then = results.get(0).bind(row);
            Evaluator otherwise = results.get(1).bind(row);
            return () -> {
                Value value = test.get();
                return value.isFaulty() ? value : (value.holds() ? then : otherwise).get();
            };
        });
    }

    private static Expression coalesce(Arguments call) {
        List<Expression> candidates = call.count(1, Arguments.ANY_NUMBER).alike(0);
        return oneOf(candidates, row -> {
            Evaluator[] all = Expression.bindAll(candidates, row);
            return () -> {
                Value value = all[0].get();
                for (int i = 1; i < all.length && value.isNull(); i++) {
                    value = all[i].get();
                }
                return value;
            };
        });
    }

    private static Expression oneOf(List<Expression> results, Function<Value[], Evaluator> binder) {
        return Expression.of(Arguments.commonType(results), binder)
                .inWholeDays(results.stream().allMatch(result -> result.type() == null || result.isWholeDays()));
    }
}
