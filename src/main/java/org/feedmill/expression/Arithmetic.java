package org.feedmill.expression;

import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.feedmill.Type;
import org.feedmill.config.Limits;
import org.feedmill.value.Decimals;
import org.feedmill.value.JavaValues;
import org.feedmill.value.Value;

/** The operators and functions of numbers. */
final class Arithmetic {
    static final Map<String, Function<Arguments, Expression>> FUNCTIONS = Map.of(
            "+", call -> operator(call, Decimals::add),
            "-", call -> call.size() == 1 ? signed(call, false) : operator(call, Decimals::subtract),
            "*", call -> operator(call, product(mostDigits(call))),
            "/", Arithmetic::quotient,
            "%", call -> operator(call, (a, b, into) -> Decimals.remainder(a, nonZero(b), into)),
            "abs", call -> signed(call.count(1, 1), true),
            "ceil", call -> toWhole(call, RoundingMode.CEILING),
            "floor", call -> toWhole(call, RoundingMode.FLOOR),
            "round", Arithmetic::round);

    private Arithmetic() {}

    private static Expression operator(Arguments call, Strict.Binary operation) {
        if (!call.get(0).isNumber() || !call.get(1).isNumber()) {
            return TimeArithmetic.operator(call);
        }
        return Strict.binary(Arguments.commonType(call.all()), call.get(0), call.get(1), operation);
    }

    private static Expression quotient(Arguments call) {
        return call.get(0).isNumber() && call.get(1).isNumber()
                ? Expression.of(Type.DECIMAL, new Division(call.get(0), call.get(1), mostDigits(call)))
                : TimeArithmetic.operator(call);
    }

    /** A quotient keeps its sides, so that rounding it need not work out digits that it would drop. */
    private record Division(Expression dividend, Expression divisor, long mostDigits)
            implements Function<Value[], Evaluator> {
        @Override
        public Evaluator apply(Value[] row) {
            return Strict.binary(Type.DECIMAL, dividend, divisor, (a, b, into) -> {
                        Decimals.divide(a, nonZero(b), into);
                        requireWithin(mostDigits, into);
                    })
                    .bind(row);
        }
    }

    private static Strict.Binary product(long mostDigits) {
        return (a, b, into) -> {
            Decimals.multiply(a, b, into);
            requireWithin(mostDigits, into);
        };
    }

    /** Far more than a file's numbers may have. Rules that each square a number would not end. */
    private static long mostDigits(Arguments call) {
        return 10L * Math.max(call.compiler().source().limits().digits(), Limits.DEFAULTS.digits());
    }

    private static void requireWithin(long mostDigits, Value number) {
        if (!number.isCompact()
                && Math.max(number.decimal().precision(), number.decimal().scale()) > mostDigits) {
            throw new EvaluationFault("the number would have more than " + mostDigits + " digits");
        }
    }

    static Value nonZero(Value number) {
        if (Decimals.signum(number) == 0) {
            throw new EvaluationFault("it divides by zero");
        }
        return number;
    }

    private static Expression signed(Arguments call, boolean onlyIfNegative) {
        Expression argument = call.get(0, Type.INTEGER, Type.DECIMAL, Type.DURATION);
        Strict.Unary negation = argument.type() == Type.DURATION
                ? (a, into) -> TimeArithmetic.setSeconds(JavaValues.seconds(a).negate(), into)
                : Decimals::negate;
        Strict.Unary absolute = (a, into) -> {
            if (Decimals.signum(a) < 0) {
                negation.apply(a, into);
            } else {
                into.set(a);
            }
        };
        return Strict.unary(argument.type(), argument, () -> onlyIfNegative ? absolute : negation)
                .inWholeDays(argument.isWholeDays());
    }

    private static Expression toWhole(Arguments call, RoundingMode mode) {
        return Strict.unary(
                Type.INTEGER, call.count(1, 1).number(0), () -> (a, into) -> Decimals.round(a, 0, mode, into));
    }

    private static Expression round(Arguments call) {
        if (call.count(1, 2).size() == 1) {
            return toWhole(call, RoundingMode.HALF_UP);
        }
        Value stated = call.number(1).constant();
        int most = call.compiler().source().limits().digits();
        Type type = stated != null && stated.isPresent() && Decimals.signum(stated) == 0 ? Type.INTEGER : Type.DECIMAL;
        ToIntFunction<Value> places = value -> Strict.whole(value, -most, most, "the number of places");
        if (call.number(0).binder() instanceof Division division) {
            return Strict.ternary(
                    type,
                    List.of(division.dividend, division.divisor, call.get(1)),
                    (a, b, n, into) -> Decimals.divide(a, nonZero(b), places.applyAsInt(n), into));
        }
        return Strict.binary(
                type,
                call.get(0),
                call.get(1),
                (a, n, into) -> Decimals.round(a, places.applyAsInt(n), RoundingMode.HALF_UP, into));
    }
}
