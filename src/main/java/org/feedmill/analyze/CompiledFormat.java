package org.feedmill.analyze;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** A pattern of the common letters, compiled to steps that read bytes in place. */
final class CompiledFormat implements MomentFormat {
    static final int FIRST_SHORT_YEAR = 1970;

    private enum Field {
        NONE,
        YEAR,
        SHORT_YEAR,
        MONTH,
        DAY,
        HOUR,
        MINUTE,
        SECOND,
        FRACTION,
        SHORT_MONTH_NAME,
        FULL_MONTH_NAME,
        HALF_OF_DAY,
        OFFSET
    }

    /** Reads a field of so many digits, after the literal bytes before it. */
    private static final class Step {
        final byte[] prefix;
        final Field field;
        final int least;
        final int most;

        Step(CharSequence prefix, Field field, int least, int most) {
            this.prefix = prefix.toString().getBytes(UTF_8);
            this.field = field;
            this.least = least;
            this.most = most;
        }
    }

    private final Step[] steps;
    private final MonthNames months;

    /** A dot may end a month's short name, unless the pattern wants that dot for itself. */
    private final boolean nameTakesDot;

    private final @Nullable Reading order;

    private CompiledFormat(List<Step> steps, MonthNames months) {
        this.steps = steps.toArray(Step[]::new);
        this.months = months;
        this.nameTakesDot = IntStream.range(1, steps.size())
                .noneMatch(i -> steps.get(i - 1).field == Field.SHORT_MONTH_NAME
                        && steps.get(i).prefix.length > 0
                        && steps.get(i).prefix[0] == '.');
        this.order = order(this.steps);
    }

    /** Gives nothing for a pattern that needs the JDK's parser. */
    static Optional<MomentFormat> compile(PatternParts pattern, MonthNames months) {
        List<Step> steps = new ArrayList<>();
        Set<Character> seen = new HashSet<>();
        StringBuilder literal = new StringBuilder();
        boolean openEnded = false;
        for (PatternParts.Part part : pattern.parts()) {
            if (part.letter() == PatternParts.LITERAL) {
                literal.append(part.text());
                continue;
            }
            Step step = step(literal, part);
            if (step == null || !seen.add(part.letter()) || (openEnded && literal.isEmpty() && step.most > 0)) {
                return Optional.empty();
            }
            steps.add(step);
            openEnded = step.least < step.most;
            literal.setLength(0);
        }
        if (!literal.isEmpty()) {
            steps.add(new Step(literal, Field.NONE, 0, 0));
        }
        boolean foreignHalves = pattern.has("a") && !months.equals(MonthNames.ENGLISH);
        boolean crossChecks =
                pattern.count("yu") > 1 || pattern.count("ML") > 1 || (pattern.has("H") && pattern.has("ha"));
        return foreignHalves || crossChecks ? Optional.empty() : Optional.of(new CompiledFormat(steps, months));
    }

    private static @Nullable Step step(CharSequence prefix, PatternParts.Part part) {
        int count = part.count();
        return switch (part.letter()) {
            case 'y', 'u' -> count == 2 ? new Step(prefix, Field.SHORT_YEAR, 2, 2) : new Step(prefix, Field.YEAR, 4, 4);
            case 'M', 'L' ->
                count == 3 || count == 4
                        ? new Step(prefix, count == 3 ? Field.SHORT_MONTH_NAME : Field.FULL_MONTH_NAME, 0, 0)
                        : twoDigits(prefix, Field.MONTH, count);
            case 'd' -> twoDigits(prefix, Field.DAY, count);
            case 'H', 'h' -> twoDigits(prefix, Field.HOUR, count);
            case 'm' -> twoDigits(prefix, Field.MINUTE, count);
            case 's' -> twoDigits(prefix, Field.SECOND, count);
            case 'S' -> count <= 9 ? new Step(prefix, Field.FRACTION, count, count) : null;
            case 'a' -> count == 1 ? new Step(prefix, Field.HALF_OF_DAY, 0, 0) : null;
            case 'X', 'x', 'Z' -> count <= 3 ? new Step(prefix, Field.OFFSET, 0, 0) : null;
            default -> null;
        };
    }

    private static @Nullable Step twoDigits(CharSequence prefix, Field field, int count) {
        return count <= 2 ? new Step(prefix, field, count, 2) : null;
    }

    /** A declared column's dates are evidence for the other columns, if they are spelt like the doubtful ones. */
    private static @Nullable Reading order(Step[] steps) {
        if (steps.length < 2 || steps[1].prefix.length != 1 || "/-".indexOf(steps[1].prefix[0]) < 0) {
            return null;
        }
        if (steps[0].field == Field.DAY && steps[1].field == Field.MONTH) {
            return Reading.DAY_FIRST;
        }
        return steps[0].field == Field.MONTH && steps[1].field == Field.DAY ? Reading.MONTH_FIRST : null;
    }

    @Override
    public boolean read(Cell cell, TextCursor cursor, Moment into) {
        int half = TextCursor.NONE;
        for (Step step : steps) {
            for (byte expected : step.prefix) {
                if (!cursor.skip(expected)) {
                    return false;
                }
            }
            int number = step.field == Field.FRACTION ? cursor.nanos(step.most) : cursor.number(step.least, step.most);
            if (number == TextCursor.NONE) {
                return false;
            }
            switch (step.field) {
                case NONE -> {}
                case YEAR -> into.year = number;
                case SHORT_YEAR -> into.year = FIRST_SHORT_YEAR + Math.floorMod(number - FIRST_SHORT_YEAR, 100);
                case MONTH -> into.month = number;
                case DAY -> into.day = number;
                case HOUR -> into.hour = number;
                case MINUTE -> into.minute = number;
                case SECOND -> into.second = number;
                case FRACTION -> into.nano = number;
                case SHORT_MONTH_NAME -> {
                    into.month = cursor.word(months.abbreviated());
                    if (nameTakesDot) {
                        cursor.skip('.');
                    }
                }
                case FULL_MONTH_NAME -> into.month = cursor.word(months.full());
                case HALF_OF_DAY -> {
                    half = cursor.word(Moment.HALVES_OF_DAY);
                    if (half == TextCursor.NONE) {
                        return false;
                    }
                }
                case OFFSET -> {
                    into.offset = cursor.offset();
                    if (into.offset == Value.NO_OFFSET) {
                        return false;
                    }
                }
            }
        }
        into.order = order;
        return cursor.atEnd() && (half == TextCursor.NONE || into.applyHalfOfDay(half));
    }
}
