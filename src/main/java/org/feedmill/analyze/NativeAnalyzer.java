package org.feedmill.analyze;

import java.time.Duration;
import java.util.List;
import org.feedmill.ErrorCode;
import org.feedmill.Type;
import org.feedmill.config.Sheet;
import org.feedmill.value.Days;
import org.feedmill.value.Value;
import org.feedmill.workbook.CellKind;
import org.feedmill.workbook.DateSystem;
import org.jspecify.annotations.Nullable;

/**
 * Reads a workbook's cells that are not text. They keep their value whatever the column's {@code format} or {@code
 * decimalMark} says, and prove nothing about the cells that are text.
 */
public final class NativeAnalyzer implements Analyzer {
    private static final Problem ERROR = Problem.badValue(
            "a value and no error",
            "Correct the cell or its formula, or list the error under nulls if it means no value.");
    private static final Problem UNCALCULATED =
            Problem.badValue("a formula with its result", "Open the workbook in a spreadsheet, and save it again.");
    private static final Problem NO_SUCH_DAY = Problem.badValue(
            "a real day, as the cell's format promises",
            "Correct the cell, or its format. There was no 29 February 1900, and Excel has no earlier year.");
    private static final Problem LOST_DIGITS = Problem.badValue(
            "a number of up to 15 digits",
            "Excel has turned any further digits into zeros: have the cell typed again, as text.");
    private static final Problem NO_NUMBER =
            Problem.badValue("a number", "The cell holds a date, a time or a truth: correct it, or its format.");
    private static final Problem NO_DURATION = Problem.badValue("a duration, or a number of days", "Correct the cell.");
    private static final Problem DAYS_OR_UNITS = Problem.badValue(
            "a duration with one reading",
            "A workbook's number counts days, but the column's format has another unit. For days, format the cell as a time; otherwise read it as a number, and use minutes() or seconds() in a rule.");
    private static final long NANOS_PER_MILLI = 1_000_000;

    private final ColumnType column;
    private final Analyzer ofText;

    /** Reads a number's digits, or the JSON form of a moment of the column's type. */
    private final Analyzer exact;

    private final Analyzer ofDate;
    private final Problem otherMoment;

    /** {@code ofText} is the column's own analyzer. */
    public NativeAnalyzer(ColumnType column, Analyzer ofText) {
        this.column = column;
        this.ofText = ofText;
        Clues unheard = new Clues();
        if (column instanceof NumberType number) {
            this.exact = new NumberType(
                            number.type(), Reading.DECIMAL_POINT, number.implied(), number.scale(), number.limits())
                    .analyzer(unheard);
        } else if (column instanceof MomentType moment) {
            this.exact = MomentType.usual(moment.type(), MonthNames.ENGLISH, moment.zone())
                    .analyzer(unheard);
        } else {
            this.exact = ofText;
        }
        this.ofDate = MomentType.usual(Type.DATE, MonthNames.ENGLISH, null).analyzer(unheard);
        this.otherMoment = Problem.badValue(
                switch (column.type()) {
                    case DATE -> "a date with no time of day";
                    case TIME -> "a time of day with no date";
                    default -> "a date, with or without a time";
                },
                "Correct the cell, format it as a date or time in the workbook, or give the column a type that loses nothing of it.");
    }

    /** Why the cell's text is not its value, or null if it is. */
    public static @Nullable Problem objectionAsText(Cell cell) {
        return switch (cell.kind()) {
            case ERROR -> ERROR;
            case UNCALCULATED -> UNCALCULATED;
            case NO_SUCH_DAY -> NO_SUCH_DAY;
            case LONG_NUMBER -> LOST_DIGITS;
            default -> null;
        };
    }

    @Override
    public @Nullable Problem read(Cell cell, Value into) {
        CellKind kind = cell.kind();
        if (column instanceof DurationType duration && kind.isNumeric()) {
            return kind == CellKind.NUMBER && cell.number() != 0 && cell.number() % 1 == 0 && duration.declaresUnit()
                    ? DAYS_OR_UNITS
                    : readDays(cell.number(), into);
        }
        if (column instanceof NumberType
                && (kind == CellKind.NUMBER || (kind == CellKind.LONG_NUMBER && column.type() == Type.DECIMAL))) {
            return exact.read(cell, into);
        }
        Problem problem = objectionAsText(cell);
        if (problem != null) {
            return problem;
        }
        if (column instanceof MomentType moment) {
            return readMoment(moment, cell, into);
        }
        return column instanceof NumberType ? NO_NUMBER : ofText.read(cell, into);
    }

    private static @Nullable Problem readDays(double days, Value into) {
        into.setDuration(Duration.ofMillis(DateSystem.millis(days)));
        return Math.abs(days) > DateSystem.MOST_DAYS ? NO_DURATION : null;
    }

    private @Nullable Problem readMoment(MomentType moment, Cell cell, Value into) {
        CellKind kind = cell.kind();
        if (kind == CellKind.DATE && moment.type() == Type.DATETIME) {
            Problem problem = ofDate.read(cell, into);
            Zone zone = moment.zone();
            return problem != null || zone == null ? problem : zone.giveOffset(into);
        }
        if (kind == CellKind.DURATION && moment.type() == Type.TIME) {
            long millis = DateSystem.millis(cell.number());
            into.setMoment(Days.NONE, millis * NANOS_PER_MILLI, Value.NO_OFFSET);
            return millis >= 0 && millis < DateSystem.MILLIS_PER_DAY ? null : otherMoment;
        }
        if (kind == CellKind.NUMBER) {
            return readNumber(moment, cell, into);
        }
        Problem problem = exact.read(cell, into);
        return problem != null && problem.code() == ErrorCode.BAD_VALUE ? otherMoment : problem;
    }

    /**
     * Whether the type would take the cell for a count of days. A number with no date format may have lost it, or may spell a date as
     * 20240131 does. But 2024 is a year, and not a day in 1905.
     */
    public static boolean takesForDays(ColumnType type, Cell cell) {
        return cell.kind() == CellKind.NUMBER
                && type instanceof MomentType moment
                && !moment.mayBeAllFigures()
                && SerialFormat.isLikely(cell);
    }

    private @Nullable Problem readNumber(MomentType moment, Cell cell, Value into) {
        if (!takesForDays(moment, cell)) {
            return ofText.read(cell, into);
        }
        DateSystem dates =
                cell.sheet().form() == Sheet.Form.GRID_FROM_1904 ? DateSystem.FROM_1904 : DateSystem.FROM_1900;
        MomentType counted = new MomentType(
                moment.type(), List.of(new SerialFormat(moment.type(), dates)), otherMoment, moment.zone(), false);
        return counted.analyzer(new Clues()).read(cell, into);
    }
}
