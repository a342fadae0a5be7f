package org.feedmill.expression;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An expression as it is written, before its names and types are known. */
public sealed interface Syntax {

    /** A number, text, true, false or null. */
    record Literal(Expression value) implements Syntax {}

    /** A column, or {@code record.column}. */
    record Name(@Nullable String record, String column) implements Syntax {
        @Override
        public String toString() {
            return record == null ? column : record + "." + column;
        }
    }

    /** A function or an operator, with what it is applied to. */
    record Call(String function, List<Syntax> arguments) implements Syntax {}

    /** The operands, if this is the given operator; else none. */
    default List<Syntax> operandsOf(String operator) {
        return this instanceof Call call && call.function.equals(operator) ? call.arguments : List.of();
    }
}
