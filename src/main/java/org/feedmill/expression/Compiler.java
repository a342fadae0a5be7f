package org.feedmill.expression;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.feedmill.FeedmillException;
import org.feedmill.Type;
import org.feedmill.config.Names;

/** Checks an expression's names and types, and builds its typed nodes. */
public record Compiler(ExpressionText source, Environment environment) {
    private static final Map<String, Function<Arguments, Expression>> FUNCTIONS = new HashMap<>();

    static {
        FUNCTIONS.putAll(Arithmetic.FUNCTIONS);
        FUNCTIONS.putAll(Comparisons.FUNCTIONS);
        FUNCTIONS.putAll(Conditions.FUNCTIONS);
        FUNCTIONS.putAll(TextFunctions.FUNCTIONS);
        FUNCTIONS.putAll(TimeFunctions.FUNCTIONS);
    }

    /** The whole of the source. */
    public Expression compile() {
        return compile(syntax());
    }

    /** The whole of the source, as it is written. */
    public Syntax syntax() {
        return SyntaxReader.read(source);
    }

    /** The whole of the source, which must be true or false. */
    public Expression condition() {
        return condition(syntax());
    }

    public Expression condition(Syntax syntax) {
        Expression condition = compile(syntax);
        if (condition.type() != null && condition.type() != Type.BOOLEAN) {
            throw error("a condition is needed, but the value has type "
                    + condition.typeOrText().label() + ". Compare it with something, as in x != null.");
        }
        return condition;
    }

    /** The whole of the source, which is to be compared with the given value. */
    public Expression comparedWith(Expression other) {
        return new Arguments(this, "equals", List.of(other, compile())).alike(0).get(1);
    }

    public Expression compile(Syntax syntax) {
        return switch (syntax) {
            case Syntax.Literal(Expression value) -> value;
            case Syntax.Name name -> environment.name(name, this);
            case Syntax.Call call -> call(call);
        };
    }

    private Expression call(Syntax.Call call) {
        if (isAggregate(call)) {
            return environment.aggregate(call, this);
        }
        Function<Arguments, Expression> function = FUNCTIONS.get(call.function());
        if (function == null) {
            throw error(
                    call.function().equals("where")
                            ? "'where' stands only in an aggregate, as in sum(entry.amount where entry.way = 'D')."
                            : Names.unknown("function", call.function(), functionNames()));
        }
        return function.apply(new Arguments(
                this,
                call.function(),
                call.arguments().stream().map(this::compile).toList()));
    }

    public boolean isAggregate(Syntax.Call call) {
        return joinsOneValue(call)
                ? environment.namesRecords(call.last(), this)
                : Folds.NAMES.contains(call.function());
    }

    /** The arguments of a call that may name the records of an aggregate around it. */
    public Stream<Syntax> mayNameRecords(Syntax.Call call) {
        if (isAggregate(call)) {
            return Stream.empty();
        }
        // The value of a plain join has just been searched. A second search would double the work at each depth.
        return joinsOneValue(call) ? Stream.of(call.arguments().getFirst()) : call.arguments().stream();
    }

    private static boolean joinsOneValue(Syntax.Call call) {
        return call.function().equals("join") && call.arguments().size() == 2;
    }

    private static List<String> functionNames() {
        return Stream.concat(FUNCTIONS.keySet().stream(), Folds.NAMES.stream())
                .filter(name -> name.matches("[a-zA-Z]+") && !name.equals("and") && !name.equals("or"))
                .toList();
    }

    public Compiler in(Environment other) {
        return new Compiler(source, other);
    }

    public FeedmillException error(String message) {
        return source.error(message);
    }
}
