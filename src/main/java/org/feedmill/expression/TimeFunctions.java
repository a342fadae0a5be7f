package org.feedmill.expression;

import java.time.Month;
import java.time.Year;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.feedmill.Type;
import org.feedmill.value.Days;
import org.feedmill.value.Decimals;
import org.feedmill.value.Value;

/** The functions that make dates and durations, and take dates apart. */
final class TimeFunctions {
    static final Map<String, Function<Arguments, Expression>> FUNCTIONS = Map.of(
            "date", TimeFunctions::date,
            "year", call -> part(call, Days::year),
            "month", call -> part(call, Days::month),
            "day", call -> part(call, Days::dayOfMonth),
            "days",
                    call -> duration(call, Days.SECONDS_PER_DAY)
                            .inWholeDays(call.get(0).type() == Type.INTEGER),
            "minutes", call -> duration(call, 60),
            "seconds", call -> duration(call, 1));

    private TimeFunctions() {}

    private static Expression date(Arguments call) {
        if (call.size() == 1) {
            return Strict.unary(
                    Type.DATE,
                    call.get(0, Type.DATETIME, Type.DATE),
                    () -> (a, into) -> into.setMoment(a.day(), 0, Value.NO_OFFSET));
        }
        if (call.size() != 3) {
            throw call.error("takes a datetime, or a year, a month and a day.");
        }
        return Strict.ternary(Type.DATE, List.of(call.number(0), call.number(1), call.number(2)), (y, m, d, into) -> {
            int year = Strict.whole(y, 1, Days.LAST_YEAR, "the year");
            int month = Strict.whole(m, 1, 12, "the month");
            int day = Strict.whole(d, 1, Month.of(month).length(Year.isLeap(year)), "the day");
            into.setMoment(Days.pack(year, month, day), 0, Value.NO_OFFSET);
        });
    }

    private static Expression part(Arguments call, IntUnaryOperator ofPackedDay) {
        return Strict.unary(
                Type.INTEGER,
                call.count(1, 1).get(0, Type.DATE, Type.DATETIME),
                () -> (a, into) -> into.setInteger(ofPackedDay.applyAsInt(a.day())));
    }

    private static Expression duration(Arguments call, int secondsInUnit) {
        Value unit = new Value();
        unit.setInteger(secondsInUnit);
        return Strict.unary(Type.DURATION, call.count(1, 1).number(0), () -> (a, into) -> {
            Decimals.multiply(a, unit, into);
            if (into.isCompact() && into.scale() == 0) {
                into.setDuration(into.number(), 0);
            } else {
                TimeArithmetic.setSeconds(into.decimal(), into);
            }
        });
    }
}
