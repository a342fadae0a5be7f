package org.feedmill.expression;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.temporal.Temporal;
import org.feedmill.Type;
import org.feedmill.value.JavaValues;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** The operators of dates, times and durations. */
final class TimeArithmetic {
    private TimeArithmetic() {}

    /** An operator of which at least one side is not a number. */
    static Expression operator(Arguments call) {
        Expression left = call.get(0);
        Expression right = call.get(1);
        if ((left.type() == null && right.typeOrText().isTemporal())
                || (right.type() == null && left.typeOrText().isTemporal())) {
            return Expression.of(Arguments.commonType(call.all()), Expression.NULL.binder());
        }
        Expression result = switch (call.function()) {
            case "+" -> isMoment(right) ? shift(right, left, false) : shift(left, right, false);
            case "-" -> isMoment(left) && left.type() == right.type() ? between(left, right) : shift(left, right, true);
            case "*" -> left.isNumber() ? multiply(right, left) : multiply(left, right);
            case "/" -> divide(left, right);
            default -> null;
        };
        if (result == null) {
            boolean hasText = left.type() == Type.TEXT || right.type() == Type.TEXT;
            throw call.error("does not take " + left.typeOrText().label() + " and "
                    + right.typeOrText().label() + ". "
                    + (hasText
                            ? "Give the column a number's type, or put texts together with join."
                            : "It takes numbers; to move a date or time, add days(n), minutes(n) or seconds(n)."));
        }
        return result;
    }

    private static boolean isMoment(Expression side) {
        return side.typeOrText().isTemporal() && side.type() != Type.DURATION;
    }

    private static @Nullable Expression shift(Expression start, Expression by, boolean back) {
        Type type = start.typeOrText();
        if (by.type() != Type.DURATION || !type.isTemporal()) {
            return null;
        }
        Type result = type == Type.DATE && !by.isWholeDays() ? Type.DATETIME : type;
        return Strict.binary(result, start, by, (a, b, into) -> {
                    try {
                        Duration step = back ? JavaValues.duration(b).negated() : JavaValues.duration(b);
                        if (type == Type.DURATION) {
                            into.setDuration(JavaValues.duration(a).plus(step));
                        } else if (!JavaValues.setTemporal(withClock(type, a).plus(step), into)) {
                            throw outOfRange();
                        }
                    } catch (ArithmeticException | DateTimeException e) {
                        throw outOfRange();
                    }
                })
                .inWholeDays(start.isWholeDays() && by.isWholeDays());
    }

    /** A date counts as its midnight. */
    private static Temporal withClock(Type type, Value moment) {
        return JavaValues.temporal(type == Type.DATE ? Type.DATETIME : type, moment);
    }

    private static Expression between(Expression end, Expression start) {
        Type type = end.typeOrText();
        return Strict.binary(Type.DURATION, end, start, (a, b, into) -> {
                    requireOffsetsAlike(a, b);
                    into.setDuration(Duration.between(withClock(type, b), withClock(type, a)));
                })
                .inWholeDays(type == Type.DATE);
    }

    static void requireOffsetsAlike(Value a, Value b) {
        if ((a.offset() == Value.NO_OFFSET) != (b.offset() == Value.NO_OFFSET)) {
            throw new EvaluationFault("only one of the two times has an offset, and the other's column no zone");
        }
    }

    private static @Nullable Expression multiply(Expression duration, Expression factor) {
        if (duration.type() != Type.DURATION || !factor.isNumber()) {
            return null;
        }
        return Strict.binary(
                        Type.DURATION,
                        duration,
                        factor,
                        (a, b, into) -> setSeconds(JavaValues.seconds(a).multiply(b.decimal()), into))
                .inWholeDays(duration.isWholeDays() && factor.type() == Type.INTEGER);
    }

    private static @Nullable Expression divide(Expression duration, Expression by) {
        if (duration.type() != Type.DURATION) {
            return null;
        }
        if (by.type() == Type.DURATION) {
            return Strict.binary(Type.DECIMAL, duration, by, (a, b, into) -> {
                into.setDecimal(JavaValues.seconds(b).stripTrailingZeros());
                into.setDecimal(quotient(a, into));
            });
        }
        return by.isNumber()
                ? Strict.binary(Type.DURATION, duration, by, (a, b, into) -> setSeconds(quotient(a, b), into))
                : null;
    }

    private static BigDecimal quotient(Value duration, Value number) {
        return JavaValues.seconds(duration)
                .divide(Arithmetic.nonZero(number).decimal(), MathContext.DECIMAL128)
                .stripTrailingZeros();
    }

    static void setSeconds(BigDecimal seconds, Value into) {
        if (!JavaValues.setSeconds(seconds, into)) {
            throw outOfRange();
        }
    }

    private static EvaluationFault outOfRange() {
        return new EvaluationFault("the result lies outside the years 1 to 9999");
    }
}
