package org.feedmill.tree;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.feedmill.Type;
import org.feedmill.config.Names;
import org.feedmill.expression.Compiler;
import org.feedmill.expression.Environment;
import org.feedmill.expression.Expression;
import org.feedmill.expression.Syntax;
import org.jspecify.annotations.Nullable;

/** What names mean for the expressions and rules of one kind of record, and a note of what those have read. */
public final class References implements Environment {
    private final Tree tree;
    private final Kind here;
    private final Aggregates aggregates;
    private final Map<String, Variable> own;
    private final Set<Integer> slotsRead = new TreeSet<>();
    private final Set<Kind> singlesNamed = new LinkedHashSet<>();
    private @Nullable Kind widestScope;
    private boolean readsOtherRecords;

    References(Tree tree, Kind here, Aggregates aggregates, Map<String, Variable> own) {
        this.tree = tree;
        this.here = here;
        this.aggregates = aggregates;
        this.own = own;
    }

    @Override
    public Expression name(Syntax.Name name, Compiler compiler) {
        Variable variable = find(name);
        return variable != null ? read(variable, compiler) : ofOwnChild(name, compiler);
    }

    /** The variable of this name, if a slot holds it by the time that this record is read. */
    public @Nullable Variable find(Syntax.Name name) {
        Variable variable = name.record() == null ? findBare(name.column()) : findIn(here, name);
        if (variable != null && isUnread(variable)) {
            return name.record() == null ? null : own.get(name.column());
        }
        return variable;
    }

    /** A list's items see the columns of the row around them. */
    private @Nullable Variable findBare(String column) {
        Variable variable = own.containsKey(column) ? own.get(column) : here.variable(column);
        for (Kind kind = here; variable == null && kind.isList(); kind = kind.parent()) {
            variable = kind.parent().columns().get(column);
        }
        return variable;
    }

    /** A dotted name, as one kind sees it. */
    @Nullable
    Variable findIn(Kind viewer, Syntax.Name name) {
        return tree.kinds().stream()
                .filter(kind -> kind.name().equals(name.record()) && viewer.sees(kind))
                .max(Comparator.comparingInt(Kind::depth))
                .map(kind -> kind.variable(name.column()))
                .orElse(null);
    }

    /** When a record's kind is picked, it has only raw cells. */
    private boolean isUnread(Variable variable) {
        return aggregates.purpose() == Aggregates.Purpose.WHEN
                && variable.equals(here.columns().get(variable.name()));
    }

    Expression read(Variable variable, Compiler compiler) {
        noteRead(variable);
        return single(variable, compiler);
    }

    static Expression single(Variable variable, Compiler compiler) {
        if (variable.items() != null) {
            throw compiler.error("'" + variable.name() + "' is a list. Use an aggregate such as count("
                    + variable.name() + "), or make a dataset from it.");
        }
        return variable.value();
    }

    public void noteRead(Variable variable) {
        slotsRead.add(variable.slot());
        Kind owner = variable.owner();
        if (owner != null) {
            readsOtherRecords |= !owner.record().equals(here.record());
            if (owner.isSingle() && !here.isWithin(owner)) {
                singlesNamed.add(owner);
            }
            if (isBeforeChildren() && !owner.record().equals(here.record())) {
                aggregates.noteRead(owner);
            }
        }
    }

    void noteTotals(Kind scope) {
        slotsRead.add(aggregates.totalsSlot(scope));
        readsOtherRecords = true;
        widestScope = widestScope == null || scope.depth() < widestScope.depth() ? scope : widestScope;
    }

    /** Whether the expression is needed before the record's own children can have been read. */
    boolean isBeforeChildren() {
        return aggregates.purpose() == Aggregates.Purpose.WHEN || aggregates.purpose() == Aggregates.Purpose.REPEAT;
    }

    private Expression ofOwnChild(Syntax.Name name, Compiler compiler) {
        Kind kind = name.record() == null ? null : nearest(name.record(), compiler);
        if (kind == null) {
            throw compiler.error(name.record() == null ? unknownColumn(name.column()) : unknownRecord(name.record()));
        }
        if (kind.variable(name.column()) == null) {
            throw compiler.error(Names.unknown(
                    "column of '" + kind.name() + "'",
                    name.column(),
                    kind.columns().keySet()));
        }
        if (kind.equals(here)) {
            throw compiler.error(unknownColumn(name.column()));
        }
        if (!here.awaits(kind)) {
            throw compiler.error("'" + name
                    + "' is not one value here: only an ancestor is, or a record that occurs at most once, and is a child of this one or an earlier child of an ancestor. Set its 'occurs', or use an aggregate such as first("
                    + name + ").");
        }
        singlesNamed.add(kind);
        return aggregate(new Syntax.Call("first", List.of(name)), compiler);
    }

    private String unknownColumn(String column) {
        if (here.columns().containsKey(column)) {
            return "'" + column + "' has no fixed place in the row, so 'when' cannot see its cell.";
        }
        Set<String> valid = new TreeSet<>(own.keySet());
        valid.addAll(here.columns().keySet());
        return Names.unknown("column", column, valid)
                + tree.kinds().stream()
                        .filter(kind -> kind.columns().containsKey(column))
                        .findFirst()
                        .map(kind -> " For that of another record, write " + kind.name() + "." + column + ".")
                        .orElse("");
    }

    String unknownRecord(String record) {
        return Names.unknown(
                "record",
                record,
                tree.kinds().stream().map(Kind::name).distinct().toList());
    }

    /** The kind of this name that stands under the nearest record, or null if there is none. */
    @Nullable
    Kind nearest(String name, Compiler compiler) {
        for (Kind ancestor : here.lineage()) {
            List<Kind> named = tree.kinds().stream()
                    .filter(kind -> kind.name().equals(name) && kind.isWithin(ancestor))
                    .toList();
            if (named.size() > 1) {
                throw compiler.error("several lists or records here are named '" + name + "'. Rename one.");
            }
            if (named.size() == 1) {
                return named.get(0);
            }
        }
        return null;
    }

    @Override
    public boolean namesRecords(Syntax syntax, Compiler compiler) {
        return !syntax.operandsOf("where").isEmpty()
                || new Mentions(this, compiler).mainKind(syntax).isPresent();
    }

    @Override
    public Expression aggregate(Syntax.Call call, Compiler compiler) {
        return AggregateCall.compile(call, this, compiler);
    }

    @Override
    public Expression line() {
        noteRead(here.line());
        return here.line().value();
    }

    /**
     * For each single record that has been named since the last call and is no ancestor: whether it was parsed with no fault,
     * or null if it is absent.
     */
    public Map<String, Expression> takeSoundness() {
        Map<String, Expression> soundness = new LinkedHashMap<>();
        for (Kind kind : singlesNamed) {
            Expression sound = Expression.slot(Type.BOOLEAN, kind.soundSlot());
            soundness.put(kind.name(), here.awaits(kind) ? AggregateCall.ofChild(this, kind, sound) : sound);
        }
        singlesNamed.clear();
        return soundness;
    }

    /** Whether a value may be faulty through no fault of this row's. */
    public boolean readsOtherRecords() {
        return readsOtherRecords;
    }

    public Set<Integer> slotsRead() {
        return slotsRead;
    }

    /** The outermost record whose totals were read, if any were. */
    @Nullable
    Kind widestScope() {
        return widestScope;
    }

    Tree tree() {
        return tree;
    }

    Kind here() {
        return here;
    }

    Aggregates aggregates() {
        return aggregates;
    }
}
