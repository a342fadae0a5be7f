package org.feedmill.tree;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.feedmill.expression.Compiler;
import org.feedmill.expression.Syntax;

/** Finds the kind of record or item that an aggregate's argument is about. */
record Mentions(References references, Compiler compiler) {

    /** The deepest kind that it names, among those that are not one record already; failing that, among all. */
    Optional<Kind> mainKind(Syntax argument) {
        Kind alone = argument instanceof Syntax.Name name && name.record() == null
                ? references.nearest(name.column(), compiler)
                : null;
        List<Kind> kinds = (alone != null ? Stream.of(alone) : kinds(argument))
                .filter(kind -> kind.sort() != Kind.Sort.FILE)
                .toList();
        // A single child stands for its parent's value where the parent is named too.
        return kinds.stream()
                .max(Comparator.comparing((Kind kind) -> !kind.isSingle()
                                || !(references.here().sees(kind)
                                        || kinds.stream().anyMatch(other -> other.awaits(kind))))
                        .thenComparingInt(Kind::depth));
    }

    private Stream<Kind> kinds(Syntax syntax) {
        if (syntax instanceof Syntax.Call call) {
            return compiler.mayNameRecords(call).flatMap(this::kinds);
        }
        if (!(syntax instanceof Syntax.Name name)) {
            return Stream.empty();
        }
        String record = name.record();
        if (record == null) {
            Variable variable = references.find(name);
            Kind kind = variable == null ? references.nearest(name.column(), compiler) : variable.items();
            return Stream.ofNullable(kind).filter(Kind::isList);
        }
        Kind kind = references.nearest(record, compiler);
        if (kind == null) {
            throw compiler.error(references.unknownRecord(record));
        }
        Variable column = kind.columns().get(name.column());
        return Stream.of(column != null && column.items() != null ? column.items() : kind);
    }
}
