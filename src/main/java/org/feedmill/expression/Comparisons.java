package org.feedmill.expression;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.feedmill.Type;
import org.feedmill.value.Value;
import org.feedmill.value.ValueOrder;

/** Equality, for which null is a value, and order, in which it has no place. */
final class Comparisons {
    static final Map<String, Function<Arguments, Expression>> FUNCTIONS = Map.of(
            "=", call -> isAmong(call, true),
            "!=", call -> isAmong(call, false),
            "isIn", call -> isAmong(call.count(2, Arguments.ANY_NUMBER), true),
            "<", call -> order(call, sign -> sign < 0),
            "<=", call -> order(call, sign -> sign <= 0),
            ">", call -> order(call, sign -> sign > 0),
            ">=", call -> order(call, sign -> sign >= 0));

    private Comparisons() {}

    private static Expression isAmong(Arguments call, boolean ifFound) {
        List<Expression> arguments = call.comparable();
        Type type = Objects.requireNonNullElse(Arguments.commonType(arguments), Type.TEXT);
        boolean checksOffsets = checksOffsets(type, arguments);
        Value found = Conditions.of(ifFound);
        Value notFound = Conditions.of(!ifFound);
        return Expression.of(Type.BOOLEAN, row -> {
            Evaluator[] all = Expression.bindAll(arguments, row);
            return () -> {
                Value sought = all[0].get();
                for (int i = 1; i < all.length; i++) {
                    Value other = all[i].get();
                    if (sought.isFaulty() || other.isFaulty()) {
                        return sought.isFaulty() ? sought : other;
                    }
                    if (checksOffsets && sought.isPresent() && other.isPresent()) {
                        TimeArithmetic.requireOffsetsAlike(sought, other);
                    }
                    if (ValueOrder.areEqual(type, sought, other)) {
                        return found;
                    }
                }
                return notFound;
            };
        });
    }

    private static Expression order(Arguments call, IntPredicate holds) {
        List<Expression> sides = call.alike(0);
        Type type = Objects.requireNonNullElse(Arguments.commonType(sides), Type.TEXT);
        boolean checksOffsets = checksOffsets(type, sides);
        return Conditions.falseForNull(Strict.binary(Type.BOOLEAN, sides.get(0), sides.get(1), (a, b, into) -> {
            if (checksOffsets) {
                TimeArithmetic.requireOffsetsAlike(a, b);
            }
            into.setBoolean(holds.test(ValueOrder.compare(type, a, b)));
        }));
    }

    /** A time that the template spells with no offset means the wall clock; one in the file might mean any zone. */
    private static boolean checksOffsets(Type type, List<Expression> sides) {
        return (type == Type.TIME || type == Type.DATETIME)
                && sides.stream()
                        .map(Expression::constant)
                        .noneMatch(it -> it != null && it.isPresent() && it.offset() == Value.NO_OFFSET);
    }
}
