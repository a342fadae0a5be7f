package org.feedmill.analyze;

import org.feedmill.Type;
import org.feedmill.config.Limits;
import org.feedmill.config.Section;
import org.jspecify.annotations.Nullable;

/**
 * An integer or an exact decimal.
 *
 * @param mark the declared decimal mark; without one, the cells must show it
 * @param implied how many of the last digits are decimals, though no mark says so
 * @param scale how many decimals every value gets, or {@link #ANY_SCALE}
 */
record NumberType(Type type, @Nullable Reading mark, int implied, int scale, Limits limits) implements ColumnType {
    static final int ANY_SCALE = -1;

    private static final int MOST_DECIMALS = 100;

    static ColumnType integer(Section column, Limits limits) {
        return new NumberType(Type.INTEGER, decimalMark(column), 0, 0, limits);
    }

    static ColumnType decimal(Section column, Limits limits) {
        return new NumberType(
                Type.DECIMAL,
                decimalMark(column),
                column.find("implied").map(it -> it.number(0, MOST_DECIMALS)).orElse(0),
                column.find("scale").map(it -> it.number(0, MOST_DECIMALS)).orElse(ANY_SCALE),
                limits);
    }

    static @Nullable Reading decimalMark(Section options) {
        return options.find("decimalMark")
                .map(mark -> switch (mark.text()) {
                    case "." -> Reading.DECIMAL_POINT;
                    case "," -> Reading.DECIMAL_COMMA;
                    default -> throw mark.expected("\".\" or \",\"");
                })
                .orElse(null);
    }

    @Override
    public Analyzer analyzer(Clues clues) {
        return new NumberAnalyzer(this, clues);
    }

    @Override
    public ColumnType forLiteral(String text) {
        return text.matches("-?\\d+(\\.\\d+)?") ? new NumberType(type, Reading.DECIMAL_POINT, 0, scale, limits) : this;
    }

    Problem notANumber() {
        String example = mark == Reading.DECIMAL_COMMA ? "-1234,56" : "-1234.56";
        String expected = type == Type.INTEGER
                ? "a whole number"
                : implied > 0
                        ? "digits with no decimal mark, of which the last " + implied + " are decimals"
                        : "a number such as " + example;
        return Problem.badValue(expected, "Correct the cell, or list its text under nulls if it means no value.");
    }

    Problem doesNotFit() {
        return type == Type.INTEGER
                ? Problem.badValue(
                        "a whole number",
                        "Correct the cell, use type decimal or, if the mark groups thousands, set decimalMark to the other one.")
                : Problem.badValue(
                        "a number with at most " + scale + " decimals",
                        "Correct the cell, or raise the column's scale.");
    }
}
