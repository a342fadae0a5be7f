package org.feedmill.convert;

import java.time.LocalDate;
import java.util.List;
import org.feedmill.Stage;
import org.feedmill.Type;
import org.feedmill.analyze.Problem;
import org.feedmill.analyze.Zone;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.tree.Variable;
import org.feedmill.value.Days;
import org.feedmill.value.Faults;
import org.feedmill.value.Value;
import org.feedmill.value.ValueText;
import org.jspecify.annotations.Nullable;

/** Makes a datetime from a date and either a time or a duration since midnight, both as the wall clock shows them. */
record CombineRule(
        String name,
        int result,
        int date,
        int clock,
        boolean clockIsDuration,
        @Nullable Zone zone) implements Rule {

    private static final long LAST_DAY = LocalDate.of(Days.LAST_YEAR, 12, 31).toEpochDay();
    private static final long FIRST_DAY = LocalDate.of(1, 1, 1).toEpochDay();
    private static final Problem OUT_OF_RANGE =
            Problem.badValue("a duration that ends in the years 1 to 9999", "Correct the cell.");

    static void compile(Section rule, Scope scope) {
        List<Setting> inputs = Rules.names(rule.get("combine"), List.of("day", "clock"));
        Variable date = scope.get(inputs.get(0), Type.DATE);
        Variable clock = scope.get(inputs.get(1), Type.TIME, Type.DURATION);
        String name = Rules.result(rule);
        scope.add(new CombineRule(
                name,
                scope.define(name, Type.DATETIME, date, clock).slot(),
                date.slot(),
                clock.slot(),
                clock.type() == Type.DURATION,
                Zone.read(rule).orElse(null)));
    }

    @Override
    public Runnable bind(Value[] row, Faults faults) {
        return () -> apply(row, faults);
    }

    private void apply(Value[] row, Faults faults) {
        Value day = row[date];
        Value time = row[clock];
        Value moment = row[result];
        if (day.isFaulty() || time.isFaulty()) {
            moment.setFaulty();
        } else if (day.isNull() || time.isNull()) {
            moment.setNull();
        } else if (!combine(day, time, moment)) {
            fail(OUT_OF_RANGE, ValueText.of(Type.DURATION, time), moment, faults);
        } else if (zone != null) {
            Problem problem = zone.giveOffset(moment);
            if (problem != null) {
                fail(problem, ValueText.of(Type.DATETIME, moment), moment, faults);
            }
        }
    }

    private boolean combine(Value day, Value time, Value moment) {
        if (!clockIsDuration) {
            moment.setMoment(day.day(), time.nanos(), time.offset());
            return true;
        }
        int packed = day.day();
        long daysLater = Math.floorDiv(time.number(), Days.SECONDS_PER_DAY);
        if (daysLater != 0) {
            long epochDay = Days.unpack(packed).toEpochDay() + daysLater;
            if (epochDay < FIRST_DAY || epochDay > LAST_DAY) {
                return false;
            }
            packed = Days.pack(LocalDate.ofEpochDay(epochDay));
        }
        long secondOfDay = Math.floorMod(time.number(), Days.SECONDS_PER_DAY);
        moment.setMoment(packed, secondOfDay * Days.NANOS_PER_SECOND + time.nanos(), Value.NO_OFFSET);
        return true;
    }

    private void fail(Problem problem, String found, Value moment, Faults faults) {
        moment.setFaulty();
        faults.add(Faults.LAST, name, found, Stage.CONVERT, problem.code(), problem.message(found));
    }
}
