package org.feedmill.shape;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.feedmill.Type;
import org.feedmill.config.Names;
import org.feedmill.config.Setting;
import org.feedmill.expression.Compiler;
import org.feedmill.expression.Environment;
import org.feedmill.expression.Expression;
import org.feedmill.expression.ExpressionText;
import org.feedmill.expression.Syntax;
import org.feedmill.tree.Kind;
import org.feedmill.value.Field;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * What names mean at one place in a shape.
 *
 * @param level the innermost repeat or aggregate around it; the root has none, and no outer place
 * @param body what that repeats; null in an aggregate
 */
record Place(
        Vocabulary words,
        @Nullable Place outer,
        @Nullable Level level,
        @Nullable Node body,
        Bare bare) implements Environment {
    /** Whose a name with no dot is, if both this level and an outer one have it. */
    enum Bare {
        OWN,
        OUTER,
        UNCLEAR
    }

    Place(Vocabulary words) {
        this(words, null, null, null, Bare.OWN);
    }

    Place within(Level inner, @Nullable Node innerBody, Bare innerBare) {
        return new Place(words, this, inner, innerBody, innerBare);
    }

    /** From the innermost on. */
    List<Level> levels() {
        return Stream.iterate(this, place -> place.outer != null, place -> requireNonNull(place.outer))
                .map(place -> requireNonNull(place.level))
                .toList();
    }

    /** The level that a name belongs to, if one has it. */
    @Nullable
    Level ownerOf(Syntax.Name name) {
        if (level == null || outer == null) {
            return null;
        }
        Level above = outer.ownerOf(name);
        return level.nameFor(name) == null || (above != null && name.record() == null && bare == Bare.OUTER)
                ? above
                : level;
    }

    /** The value of this name, if a slot has it. */
    @Nullable
    Operand find(Syntax.Name name) {
        Level owner = ownerOf(name);
        if (owner == null) {
            return "file".equals(name.record()) ? words.fileValues.get(name.column()) : null;
        }
        String own = requireNonNull(owner.nameFor(name));
        Operand found = owner.names().contains(own) ? owner.read(own, words.isShowing) : new Operand(owner.index);
        words.reads.add(found.field());
        return found;
    }

    /** The items of the list of this name, if a row at hand has one. */
    @Nullable
    ListLevel items(Syntax.Name name) {
        Level owner = ownerOf(name);
        String own = owner == null ? null : owner.nameFor(name);
        if (owner == null || own == null || !owner.names().contains(own)) {
            return null;
        }
        Field field = owner.read(own, false).field();
        if (field.held() != Type.LIST) {
            return null;
        }
        words.reads.add(field);
        return new ListLevel(field, () -> owner.read(own, true), words.slots);
    }

    @Override
    public Expression name(Syntax.Name name, Compiler compiler) {
        requireClear(name, compiler);
        Operand found = find(name);
        if (found != null && found.field().held() == Type.LIST) {
            throw compiler.error(
                    "'" + name + "' is a list. Repeat over it, or use an aggregate such as count(" + name + ").");
        }
        if (found != null) {
            return found.value();
        }
        Shelf shelf = words.shelves.get(name.record());
        if (shelf != null
                && isOneHere(shelf.dataset().source())
                && shelf.named().containsKey(name.column())) {
            return aggregate(new Syntax.Call("first", List.of(name)), compiler);
        }
        throw compiler.error(unknown(name));
    }

    /** Whether at most one record of this kind is in scope. */
    private boolean isOneHere(Kind kind) {
        Kind parent = kind.parent();
        return kind.isSingle()
                && (parent.sort() == Kind.Sort.FILE
                        || isOneHere(parent)
                        || levels().stream()
                                .anyMatch(it -> it instanceof RowLevel rows
                                        && !rows.isGroup()
                                        && rows.kind().isWithin(parent)));
    }

    /** A bare name that a group's rows have too must not quietly be that of a row around the group. */
    void requireUnshadowed(Syntax.Name name, Compiler compiler) {
        Level owner = ownerOf(name);
        if (owner != null
                && name.record() == null
                && !name.column().equals("line")
                && level instanceof RowLevel group
                && group.isGroup()
                && !owner.name().equals(group.name())
                && group.shelf.named().containsKey(name.column())) {
            throw compiler.error(
                    "'" + name + "' is a field of the group's rows, and of the row around. Write " + owner.name() + "."
                            + name + ", or use an aggregate such as first(" + group.name() + "." + name + ").");
        }
    }

    private void requireClear(Syntax.Name name, Compiler compiler) {
        requireUnshadowed(name, compiler);
        Level above = outer == null ? null : outer.ownerOf(name);
        if (bare != Bare.UNCLEAR
                || name.record() != null
                || level == null
                || above == null
                || level.nameFor(name) == null) {
            return;
        }
        // A group's key is the same in all its rows.
        if (!(above instanceof RowLevel group && group.isGroup() && group.name().equals(level.name()))) {
            throw compiler.error("'" + name + "' could be that of each row of '" + level.name()
                    + "', or of the row around. Write " + level.name() + "." + name
                    + " for the first; beside a dotted name, a bare one is the second.");
        }
    }

    String unknown(Syntax.Name name) {
        if ("file".equals(name.record())) {
            return Names.unknown("file value", name.column(), words.fileValues.keySet());
        }
        Shelf having = words.shelves.values().stream()
                .filter(shelf -> (name.record() == null || shelf.name().equals(name.record()))
                        && shelf.named().containsKey(name.column()))
                .findFirst()
                .orElse(null);
        if (having != null) {
            return "'" + name + "' is not one value here. Use it where the rows of '" + having.name()
                    + "' repeat, make it a key of the group, or use an aggregate such as first(" + having.name() + "."
                    + name.column() + ").";
        }
        Shelf named = words.shelves.get(name.record());
        if (named == null
                && name.record() != null
                && levels().stream().noneMatch(it -> it.name().equals(name.record()))) {
            return Names.unknown("dataset", name.record(), words.shelves.keySet());
        }
        Stream<String> valid = named != null
                ? named.named().keySet().stream()
                : levels().stream().flatMap(it -> it.names().stream());
        return Names.unknown("field", name.column(), valid.distinct().toList());
    }

    @Override
    public boolean namesRecords(Syntax syntax, Compiler compiler) {
        return !syntax.operandsOf("where").isEmpty()
                || new Subjects(this, compiler).repeated(syntax).isPresent();
    }

    @Override
    public Expression aggregate(Syntax.Call call, Compiler compiler) {
        return AggregateCompiler.compile(call, this, compiler);
    }

    @Override
    public Expression line() {
        Operand line = find(new Syntax.Name(null, "line"));
        if (line != null && line.field().held() == Type.INTEGER) {
            return line.value();
        }
        Value none = new Value();
        none.setInteger(0);
        return Expression.constant(Type.INTEGER, none);
    }

    Compiler compiler(Setting expression) {
        return new Compiler(new ExpressionText(expression, words.limits), this);
    }
}
