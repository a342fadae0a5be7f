package org.feedmill.shape;

import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.feedmill.expression.Compiler;
import org.feedmill.expression.Syntax;

/** Finds the dataset or list that an aggregate's argument is about. */
record Subjects(Place place, Compiler compiler) {
    /** The name of a dataset or list that it names. One that has no row at hand comes first. */
    Optional<Syntax.Name> repeated(Syntax argument) {
        return named(argument).min(Comparator.comparing(this::hasRowAtHand));
    }

    private boolean hasRowAtHand(Syntax.Name name) {
        Shelf shelf = place.words().shelves.get(name.toString());
        return (shelf != null && shelf.dataset().source().isSingle())
                || place.levels().stream()
                        .anyMatch(level -> level.name().equals(name.toString())
                                && !(level instanceof RowLevel rows && rows.isGroup()));
    }

    private Stream<Syntax.Name> named(Syntax syntax) {
        if (syntax instanceof Syntax.Call call) {
            return compiler.mayNameRecords(call).flatMap(this::named);
        }
        if (!(syntax instanceof Syntax.Name name)) {
            return Stream.empty();
        }
        if (place.items(name) != null) {
            return Stream.of(name);
        }
        Syntax.Name first = new Syntax.Name(null, Objects.requireNonNullElse(name.record(), name.column()));
        boolean isField = name.record() == null && place.ownerOf(name) != null;
        return (place.words().shelves.containsKey(first.column()) && !isField) || place.items(first) != null
                ? Stream.of(first)
                : Stream.empty();
    }

    /** Whether it has a dotted name of these rows. */
    static boolean hasDotted(Syntax syntax, String rows) {
        return syntax instanceof Syntax.Call call
                ? call.arguments().stream().anyMatch(argument -> hasDotted(argument, rows))
                : syntax instanceof Syntax.Name name && rows.equals(name.record());
    }
}
