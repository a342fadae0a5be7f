package org.feedmill.tree;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.feedmill.expression.Compiler;
import org.feedmill.expression.Environment;
import org.feedmill.expression.Expression;
import org.feedmill.expression.Syntax;
import org.jspecify.annotations.Nullable;

/**
 * One piece of an aggregate's argument, compiled for each record or item that the aggregate covers. A dotted name is that
 * element's where it can be, and any other is the row's that uses the aggregate.
 */
final class Element implements Environment {
    /** A value of the using row. It is put into a slot of its own before the elements overwrite theirs. */
    record Hoisted(Expression value, int slot) {}

    /**
     * What an aggregate goes over.
     *
     * @param scope the nearest record that declares the kind
     * @param ownsBareNames whether the aggregate names no kind, so that every column is the table's
     */
    record Range(References user, Kind kind, Kind scope, boolean ownsBareNames) {}

    private final Range range;
    private final References user;
    private final List<Hoisted> hoisted = new ArrayList<>();
    private final Set<Integer> slots = new TreeSet<>();
    private final Expression expression;
    private boolean readsChildren;
    private @Nullable String shadowed;
    private @Nullable String fieldOfElement;

    Element(Range range, Compiler compiler, Function<Compiler, Expression> piece) {
        this.range = range;
        this.user = range.user;
        this.expression = piece.apply(compiler.in(this));
    }

    @Override
    public Expression name(Syntax.Name name, Compiler compiler) {
        Variable own = ofElement(name, compiler);
        if (own != null) {
            return read(own, compiler);
        }
        Variable users = user.find(name);
        if (name.record() == null && users != null) {
            if (user.here().equals(range.kind) && !users.equals(range.kind.variable(name.column()))) {
                fieldOfElement = name.column();
            }
            if (range.kind.variable(name.column()) != null) {
                shadowed = name.column();
            }
        }
        return users != null && isSameForAll(users) ? read(users, compiler) : hoist(user.name(name, compiler.in(user)));
    }

    private @Nullable Variable ofElement(Syntax.Name name, Compiler compiler) {
        Kind kind = range.kind;
        if (kind.sort() == Kind.Sort.VALUE && name.column().equals(kind.name())) {
            return kind.columns().get(kind.name());
        }
        if (name.record() == null) {
            Variable users = user.find(name);
            boolean isColumn = users != null && users.equals(kind.variable(name.column()));
            return users == null || (range.ownsBareNames && isColumn) ? kind.variable(name.column()) : null;
        }
        for (Kind child : kind.record().children()) {
            if (kind.awaits(child) && child.name().equals(name.record()) && child.variable(name.column()) != null) {
                requireLaterRecords(child, compiler);
                readsChildren = true;
                return child.variable(name.column());
            }
        }
        return user.findIn(kind, name);
    }

    private void requireLaterRecords(Kind child, Compiler compiler) {
        if (user.isBeforeChildren() || (user.here().sees(range.kind.record()) && range.kind.isList())) {
            throw compiler.error("'" + child.name()
                    + "' may not have been read yet. Copy its value into a field first, or leave it out.");
        }
    }

    private boolean isSameForAll(Variable variable) {
        Kind owner = variable.owner();
        return owner != null && range.scope.sees(owner);
    }

    private Expression read(Variable variable, Compiler compiler) {
        user.aggregates().noteRead(requireNonNull(variable.owner()));
        if (isSameForAll(variable)) {
            return user.read(variable, compiler);
        }
        slots.add(variable.slot());
        return References.single(variable, compiler);
    }

    private Expression hoist(Expression value) {
        int slot = user.tree().slots().next();
        hoisted.add(new Hoisted(value, slot));
        return value.keptIn(slot);
    }

    @Override
    public boolean namesRecords(Syntax syntax, Compiler compiler) {
        return user.namesRecords(syntax, compiler.in(user));
    }

    @Override
    public Expression aggregate(Syntax.Call call, Compiler compiler) {
        Optional<Kind> inner = call.arguments().isEmpty()
                ? Optional.empty()
                : new Mentions(user, compiler.in(user)).mainKind(call.subject());
        if (inner.isEmpty() || inner.get().equals(range.kind) || !inner.get().isWithin(range.kind)) {
            return hoist(user.aggregate(call, compiler.in(user)));
        }
        if (!inner.get().record().equals(range.kind.record())) {
            throw compiler.error("an aggregate over '" + range.kind.name()
                    + "' cannot hold one over the records in each. Aggregate '"
                    + inner.get().name() + "' directly, or a column that states its total.");
        }
        References ofElement = user.tree().references(range.kind, Aggregates.Purpose.REPEAT, Map.of());
        Expression overOwnList = ofElement.aggregate(call, compiler.in(ofElement));
        slots.addAll(ofElement.slotsRead());
        user.slotsRead().addAll(ofElement.slotsRead());
        return overOwnList;
    }

    @Override
    public Expression line() {
        user.noteRead(range.scope.line());
        return range.scope.line().value();
    }

    Expression expression() {
        return expression;
    }

    /** What it takes from the using row. */
    List<Hoisted> hoisted() {
        return hoisted;
    }

    /** The slots that it reads and that differ from element to element. */
    Set<Integer> slots() {
        return slots;
    }

    boolean readsChildren() {
        return readsChildren;
    }

    /** Refuses a field that rules set on each element, which would have this row's value for them all. */
    Element requireNoField(Compiler compiler) {
        if (fieldOfElement != null) {
            throw compiler.error("an aggregate goes over the columns of '" + range.kind.name()
                    + "', and not over the fields that rules set. Put the expression of '" + fieldOfElement
                    + "' in its place. If this row's value is meant, use it outside the aggregate, or compare it with a column written as "
                    + range.kind.name() + ".NAME.");
        }
        return this;
    }

    /** Refuses a bare name that was taken as the using row's, but was more likely meant as the element's. */
    Element requireNoShadow(Compiler compiler) {
        if (shadowed != null && (slots.isEmpty() || !hoisted.isEmpty())) {
            throw compiler.error("'" + shadowed + "' could be this row's or each record's. Write " + range.kind.name()
                    + "." + shadowed + " for the latter; for this row's, set a field of another name from it first.");
        }
        return this;
    }
}
