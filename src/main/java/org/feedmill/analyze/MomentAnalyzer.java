package org.feedmill.analyze;

import org.feedmill.ErrorCode;
import org.feedmill.Type;
import org.feedmill.value.Days;
import org.feedmill.value.Value;
import org.feedmill.value.ValueOrder;
import org.jspecify.annotations.Nullable;

/** Reads a date, time or datetime with its column's formats, and places it in its zone. */
final class MomentAnalyzer implements Analyzer {
    private static final Problem FORMATS_DISAGREE = new Problem(
            ErrorCode.AMBIGUOUS_DATE,
            "a value that the column's formats agree on",
            "Two of them read it differently: keep only the one that the sender uses.");

    private final Type type;
    private final MomentFormat[] formats;
    private final Problem unreadable;
    private final @Nullable Zone zone;
    private final Clues clues;
    private final TextCursor cursor = new TextCursor();
    private final Moment moment = new Moment();
    private final Value otherReading = new Value();

    MomentAnalyzer(MomentType column, Clues clues) {
        this.type = column.type();
        this.formats = column.formats().toArray(MomentFormat[]::new);
        this.unreadable = column.unreadable();
        this.zone = column.zone();
        this.clues = clues;
    }

    @Override
    public @Nullable Problem read(Cell cell, Value into) {
        boolean found = false;
        for (MomentFormat format : formats) {
            cursor.moveTo(cell);
            moment.clear();
            if (!format.read(cell, cursor, moment) || !moment.exists()) {
                continue;
            }
            Problem problem = store(cell, found ? otherReading : into);
            if (problem != null) {
                return problem;
            }
            if (found && ValueOrder.compare(type, into, otherReading) != 0) {
                return FORMATS_DISAGREE;
            }
            found = true;
        }
        return found ? null : explain(cell);
    }

    private Problem explain(Cell cell) {
        return type == Type.TIME || !SerialFormat.isLikely(cell)
                ? unreadable
                : Problem.badValue(
                        unreadable.expected(),
                        "If it is a spreadsheet's count of days, set the column's format to excel1900, or to excel1904 if the days count from that year.");
    }

    private @Nullable Problem store(Cell cell, Value into) {
        if (moment.shortYear) {
            // This refuses the file, with one error for the whole column.
            clues.noteShortYear(cell);
            into.setFaulty();
            return null;
        }
        if (moment.orderIsOpen) {
            if (clues.resolve(cell, Reading.DAY_FIRST) != moment.order) {
                moment.swapDayAndMonth();
            }
        } else if (moment.order != null && moment.day > 12) {
            clues.noteProof(moment.order, cell);
        }
        int day = type == Type.TIME ? Days.NONE : Days.pack(moment.year, moment.month, moment.day);
        if (type == Type.DATE) {
            into.setMoment(day, 0, Value.NO_OFFSET);
            return null;
        }
        into.setMoment(day, moment.nanoOfDay(), moment.offset);
        Zone place = moment.region != null ? Zone.named(moment.region, zone) : zone;
        return place == null ? null : place.giveOffset(into);
    }
}
