package org.feedmill.expression;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.feedmill.FeedmillException;
import org.feedmill.Type;
import org.feedmill.analyze.ColumnType;
import org.feedmill.analyze.ColumnTypes;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** The compiled arguments of one call, with the checks that functions make on them. */
record Arguments(Compiler compiler, String function, List<Expression> all) {
    static final int ANY_NUMBER = Integer.MAX_VALUE;

    Arguments count(int least, int most) {
        if (all.size() < least || all.size() > most) {
            String wanted =
                    least == most ? "" + least : most == ANY_NUMBER ? least + " or more" : least + " or " + most;
            throw error("takes " + wanted + (most == 1 ? " argument" : " arguments") + ", not " + all.size() + ".");
        }
        return this;
    }

    int size() {
        return all.size();
    }

    Expression get(int place) {
        return all.get(place);
    }

    /** An argument that must have one of these types, or be null. */
    Expression get(int place, Type... allowed) {
        Type type = get(place).type();
        if (type != null && !Arrays.asList(allowed).contains(type)) {
            throw error("needs type " + Arrays.stream(allowed).map(Type::label).collect(Collectors.joining(" or "))
                    + (all.size() > 1 ? " as its argument " + (place + 1) : "") + ", but that has type " + type.label()
                    + ".");
        }
        return get(place);
    }

    Expression number(int place) {
        return get(place, Type.INTEGER, Type.DECIMAL);
    }

    /** An argument that must be written out as text. */
    String literal(int place, String meaning) {
        Value text = get(place, Type.TEXT).constant();
        if (text == null || !text.isPresent()) {
            throw error("needs its " + meaning + " written out, in apostrophes.");
        }
        return text.text();
    }

    /** The arguments from this place on, which must be of one type. Text in apostrophes may spell a date, time or duration. */
    List<Expression> alike(int from) {
        List<Expression> given = all.subList(from, all.size());
        Expression model = given.stream()
                .filter(it -> it.type() != null)
                .min(Comparator.comparing(Arguments::isTextLiteral))
                .orElse(Expression.NULL);
        List<Expression> alike = new ArrayList<>();
        for (Expression argument : given) {
            Expression read = isTextLiteral(argument) && model.typeOrText().isTemporal()
                    ? spelled(argument, ColumnTypes.plain(model.typeOrText()))
                    : argument;
            if (read.type() != null && read.type() != model.type() && !(read.isNumber() && model.isNumber())) {
                throw error("needs values of one type, but has "
                        + model.typeOrText().label() + " and "
                        + read.typeOrText().label() + ". Text stands in apostrophes, and numbers without.");
            }
            alike.add(read);
        }
        return alike;
    }

    /** As {@link #alike}, where the text that an enum is compared with must be one of its values, or it could never match. */
    List<Expression> comparable() {
        ColumnType words = all.stream()
                .map(Expression::column)
                .filter(column -> column != null && column.type() == Type.TEXT)
                .findFirst()
                .orElse(null);
        return alike(0).stream()
                .map(argument -> words != null && isTextLiteral(argument) ? spelled(argument, words) : argument)
                .toList();
    }

    private static boolean isTextLiteral(Expression argument) {
        return argument.type() == Type.TEXT && argument.constant() != null;
    }

    private Expression spelled(Expression literal, ColumnType type) {
        String text = requireNonNull(literal.constant()).text();
        return text.isEmpty() && type.type() == Type.TEXT
                ? literal
                : Expression.constant(
                        type.type(), type.literal(compiler.source().setting().as(function, text)));
    }

    /** The type that holds values that are {@link #alike}. */
    static @Nullable Type commonType(List<Expression> alike) {
        Type common = null;
        for (Expression expression : alike) {
            common = common == null || expression.type() == Type.DECIMAL ? expression.type() : common;
        }
        return common;
    }

    /** An error whose message follows the function's name. */
    FeedmillException error(String predicate) {
        return compiler.error("'" + function + "' " + predicate);
    }
}
