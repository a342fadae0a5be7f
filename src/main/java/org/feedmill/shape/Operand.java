package org.feedmill.shape;

import org.feedmill.expression.Expression;
import org.feedmill.value.Field;

/** A value that stands in a slot: its field, and the expression that reads it. */
record Operand(Field field, Expression value) {
    Operand(Field field) {
        this(field, Expression.slot(field.held(), field.slot()));
    }
}
