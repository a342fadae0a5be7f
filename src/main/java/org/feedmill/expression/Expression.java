package org.feedmill.expression;

import java.util.List;
import java.util.function.Function;
import org.feedmill.Type;
import org.feedmill.analyze.ColumnType;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * A checked expression. It is immutable, and each thread binds it to its own slots.
 *
 * @param type null for the literal null, which suits any type
 * @param constant the value, if it is a literal
 * @param column the type of the column that it reads unchanged, which knows how that column spells its values
 * @param isWholeDays whether it is a duration that leaves a date a date
 */
public record Expression(
        @Nullable Type type,
        Function<Value[], Evaluator> binder,
        @Nullable Value constant,
        @Nullable ColumnType column,
        boolean isWholeDays) {

    static final Expression NULL = constant(null, new Value());

    public static Expression of(@Nullable Type type, Function<Value[], Evaluator> binder) {
        return new Expression(type, binder, null, null, false);
    }

    public static Expression slot(Type type, int slot) {
        return of(type, row -> {
            Value value = row[slot];
            return () -> value;
        });
    }

    public static Expression constant(@Nullable Type type, Value value) {
        return new Expression(type, row -> () -> value, value, null, false);
    }

    public static Expression truth(boolean truth) {
        Value value = new Value();
        value.setBoolean(truth);
        return constant(Type.BOOLEAN, value);
    }

    static Expression text(String text) {
        Value value = new Value();
        value.setText(text);
        return constant(Type.TEXT, value);
    }

    public Evaluator bind(Value[] row) {
        return binder.apply(row);
    }

    public static Evaluator[] bindAll(List<Expression> expressions, Value[] row) {
        return expressions.stream().map(expression -> expression.bind(row)).toArray(Evaluator[]::new);
    }

    /** What is known of this expression, for a slot that its value is kept in. */
    public Expression keptIn(int slot) {
        return new Expression(type, slot(typeOrText(), slot).binder, null, column, isWholeDays);
    }

    public Expression spelledAs(ColumnType columnType) {
        return new Expression(type, binder, constant, columnType, isWholeDays);
    }

    Expression inWholeDays(boolean whole) {
        return new Expression(type, binder, constant, column, whole);
    }

    public Type typeOrText() {
        return type == null ? Type.TEXT : type;
    }

    boolean isNumber() {
        return type == null || type.isNumber();
    }
}
