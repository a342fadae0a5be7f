package org.feedmill.expression;

import java.util.List;
import java.util.stream.Stream;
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
    record Call(String function, List<Syntax> arguments) implements Syntax {
        public Syntax last() {
            return arguments.getLast();
        }

        /** An aggregate's argument, less its condition. */
        public Syntax subject() {
            List<Syntax> sides = last().operandsOf("where");
            return sides.isEmpty() ? last() : sides.get(0);
        }

        /** The parts of an aggregate's condition. */
        public List<Syntax> conditions() {
            List<Syntax> sides = last().operandsOf("where");
            return sides.isEmpty() ? List.of() : sides.get(1).conjuncts().toList();
        }
    }

    /** The conditions that {@code and} joins here; or this one alone. */
    default Stream<Syntax> conjuncts() {
        List<Syntax> sides = operandsOf("and");
        return sides.isEmpty() ? Stream.of(this) : sides.stream().flatMap(Syntax::conjuncts);
    }

    /** The operands, if this is the given operator; else none. */
    default List<Syntax> operandsOf(String operator) {
        return this instanceof Call call && call.function.equals(operator) ? call.arguments : List.of();
    }
}
