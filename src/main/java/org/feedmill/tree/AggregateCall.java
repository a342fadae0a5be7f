package org.feedmill.tree;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.feedmill.Type;
import org.feedmill.analyze.ColumnType;
import org.feedmill.expression.Compiler;
import org.feedmill.expression.Conditions;
import org.feedmill.expression.Expression;
import org.feedmill.expression.Fold;
import org.feedmill.expression.Folds;
import org.feedmill.expression.Syntax;
import org.feedmill.value.Items;
import org.feedmill.value.Value;

/**
 * Compiles one aggregate. Over records it is gathered as they pass, in a group for each value that the using row may ask
 * for with {@code =}. Only if it needs more of that row are the records kept, and gone through like the items of a list.
 */
final class AggregateCall {
    private final Syntax.Call call;
    private final References user;
    private final Compiler compiler;
    private final Element.Range range;

    private AggregateCall(Syntax.Call call, Element.Range range, Compiler compiler) {
        this.call = call;
        this.user = range.user();
        this.compiler = compiler;
        this.range = range;
    }

    static Expression compile(Syntax.Call call, References user, Compiler compiler) {
        if (call.function().equals("count") && call.arguments().isEmpty()) {
            return countAll(user, compiler);
        }
        if (call.arguments().size() != 1 && !call.function().equals("join")) {
            throw compiler.error("'" + call.function() + "' is an aggregate, and takes one argument, as in "
                    + call.function() + "(entry.amount). To pick between values, use if or coalesce.");
        }
        return new AggregateCall(call, range(call, user, compiler), compiler).compile();
    }

    private static Element.Range range(Syntax.Call call, References user, Compiler compiler) {
        Mentions mentions = new Mentions(user, compiler);
        Optional<Kind> named = mentions.mainKind(call.subject());
        List<Kind> records = user.tree().records();
        Kind kind = named.or(() -> mentions.mainKind(call.last()))
                .or(() -> records.stream().filter(only -> records.size() == 1).findFirst())
                .orElseThrow(() -> compiler.error(
                        call.subject() instanceof Syntax.Name name && user.find(name) == null
                                ? user.unknownRecord(name.toString())
                                : "'" + call.function() + "' needs to name its records, as in sum(entry.amount)."));
        Kind scope = user.here().lineage().stream()
                .filter(kind.parent()::isWithin)
                .findFirst()
                .orElseThrow();
        return new Element.Range(
                user, kind, scope, mentions.mainKind(call.last()).isEmpty() && named.isEmpty());
    }

    private static Expression countAll(References user, Compiler compiler) {
        Kind here = user.here().record();
        Kind scope = here.sort() == Kind.Sort.FILE ? here : here.parent();
        requireGatherable(user, scope, compiler);
        Folds folds = Folds.sum(Type.INTEGER);
        int place = user.aggregates().add(scope, folds);
        for (Kind kind : user.tree().records()) {
            if (kind.isWithin(scope)) {
                user.aggregates()
                        .add(new Aggregates.Feed(
                                scope,
                                place,
                                kind,
                                false,
                                GroupKey.NONE,
                                Expression.slot(Type.INTEGER, kind.sizeSlot())));
            }
        }
        return lookUp(user, scope, place, folds, GroupKey.NONE);
    }

    /** The value that a record's own single child gives, or null if it has none. */
    static Expression ofChild(References user, Kind child, Expression value) {
        Folds folds = Folds.first(value.typeOrText());
        int place = user.aggregates().add(child.parent(), folds);
        user.aggregates().add(new Aggregates.Feed(child.parent(), place, child, false, GroupKey.NONE, value));
        return lookUp(user, child.parent(), place, folds, GroupKey.NONE);
    }

    private static void requireGatherable(References user, Kind scope, Compiler compiler) {
        if (user.aggregates().purpose() == Aggregates.Purpose.REPEAT) {
            throw compiler.error(
                    "'repeat' cannot wait for other records. Use a column or a list of this record, of an ancestor, or of an earlier record that occurs once.");
        }
        if (user.isBeforeChildren() && scope.isWithin(user.here())) {
            throw compiler.error("'when' sees only the records before this one, and not what is inside it.");
        }
    }

    private Expression compile() {
        Element value = new Element(range, compiler, this::value)
                .requireNoShadow(compiler)
                .requireNoField(compiler);
        if (value.slots().isEmpty() && !value.hoisted().isEmpty()) {
            throw compiler.error("'" + call.function() + "' goes over the columns of '"
                    + range.kind().name()
                    + "', and not over the fields that rules set. Write the field's own expression in its place.");
        }
        Folds folds = Folds.of(call, value.expression(), compiler);
        List<Syntax> conditions = call.conditions();
        Kind record = range.kind().record();
        boolean isAtHand = range.kind().isList()
                && user.here().sees(record)
                && !(user.aggregates().purpose() == Aggregates.Purpose.WHEN && record.equals(user.here()));
        Expression result = isAtHand ? overList(value, conditions, folds) : overRecords(value, conditions, folds);
        ColumnType column = value.expression().column();
        return column != null && call.function().equals("first") ? result.spelledAs(column) : result;
    }

    private Expression value(Compiler inElement) {
        Kind kind = range.kind();
        if (call.subject() instanceof Syntax.Name name
                && name.column().equals(kind.name())
                && (name.record() == null || !name.record().equals(kind.name()))) {
            if (call.function().equals("count")) {
                return Expression.truth(true);
            }
            if (kind.sort() != Kind.Sort.VALUE) {
                throw compiler.error(
                        "'" + call.function() + "' needs a column, as in " + call.function() + "(" + kind.name() + "."
                                + kind.columns().keySet().stream().findFirst().orElse("amount") + ").");
            }
        }
        return inElement.compile(call.subject());
    }

    private Element condition(Syntax syntax) {
        Element condition = new Element(range, compiler, inElement -> inElement.condition(syntax));
        // Beside a dotted name, a bare one is plainly this row's.
        return condition.slots().isEmpty() || range.ownsBareNames()
                ? condition.requireNoShadow(compiler).requireNoField(compiler)
                : condition;
    }

    private Expression overList(Element value, List<Syntax> conditions, Folds folds) {
        Kind list = range.kind();
        for (Kind kind : list.lineage()) {
            if (kind.isList() && kind.depth() > range.scope().depth()) {
                user.noteRead(requireNonNull(kind.parent().columns().get(kind.name())));
            }
        }
        return scan(
                value,
                conditions.stream().map(this::condition).toList(),
                folds,
                list.listSlotsBelow(range.scope()),
                List.of());
    }

    private Expression overRecords(Element value, List<Syntax> conditions, Folds folds) {
        requireGatherable(user, range.scope(), compiler);
        List<Element> filters = new ArrayList<>();
        List<Element> elementKeys = new ArrayList<>();
        List<Expression> userKeys = new ArrayList<>();
        List<Element> rest = new ArrayList<>();
        for (Syntax syntax : conditions) {
            Element condition = condition(syntax);
            if (condition.hoisted().isEmpty()) {
                filters.add(condition);
            } else if (!addKey(syntax.operandsOf("="), elementKeys, userKeys)) {
                rest.add(condition);
            }
        }
        List<Element> pieces = Stream.of(filters, elementKeys, rest, List.of(value))
                .flatMap(List::stream)
                .toList();
        boolean streams = rest.isEmpty() && value.hoisted().isEmpty();
        int[] kept = Stream.concat(rest.stream(), Stream.of(value))
                .flatMap(piece -> piece.slots().stream())
                .mapToInt(Integer::intValue)
                .distinct()
                .toArray();
        Folds gathered = streams ? folds : Folds.collecting(kept);
        int place = user.aggregates().add(range.scope(), gathered);
        if (range.kind().isList()) {
            user.aggregates().noteRead(range.kind());
        }
        user.aggregates()
                .add(new Aggregates.Feed(
                        range.scope(),
                        place,
                        range.kind(),
                        pieces.stream().anyMatch(Element::readsChildren),
                        new GroupKey(expressions(elementKeys)),
                        Conditions.onlyIf(expressions(filters), streams ? value.expression() : listOfOne(kept))));
        Expression result = lookUp(user, range.scope(), place, gathered, new GroupKey(userKeys));
        if (streams) {
            return result;
        }
        int slot = user.tree().slots().next();
        return scan(value, rest, folds, new int[] {slot}, List.of(new Element.Hoisted(result, slot)));
    }

    /** Takes an equation between something of the element and something of the using row; says whether it was one. */
    private boolean addKey(List<Syntax> sides, List<Element> elementKeys, List<Expression> userKeys) {
        List<Element> both = sides.stream()
                .map(side -> new Element(range, compiler, inElement -> inElement.compile(side)))
                .toList();
        for (int side = 0; side < both.size(); side++) {
            Element own = both.get(side);
            // Times with and without an offset are not told apart by a key.
            boolean hasKey =
                    own.expression().type() != Type.TIME && own.expression().type() != Type.DATETIME;
            if (hasKey
                    && own.hoisted().isEmpty()
                    && !own.slots().isEmpty()
                    && both.get(1 - side).slots().isEmpty()) {
                elementKeys.add(own);
                userKeys.add(compiler.compile(sides.get(1 - side)));
                return true;
            }
        }
        return false;
    }

    private Expression scan(
            Element value, List<Element> conditions, Folds folds, int[] lists, List<Element.Hoisted> first) {
        List<Element.Hoisted> hoisted = new ArrayList<>(first);
        Stream.concat(conditions.stream(), Stream.of(value)).forEach(piece -> hoisted.addAll(piece.hoisted()));
        boolean manyUsers = user.here().lineage().stream()
                .anyMatch(kind -> kind.depth() > range.scope().depth() && !kind.isSingle());
        Scan scan = new Scan(
                compiler.source(),
                user.line(),
                hoisted,
                lists,
                Conditions.onlyIf(expressions(conditions), value.expression()),
                folds,
                manyUsers);
        return Expression.of(folds.type(), scan::bind);
    }

    private static List<Expression> expressions(List<Element> pieces) {
        return pieces.stream().map(Element::expression).toList();
    }

    private static Expression listOfOne(int[] slots) {
        return Expression.of(Type.LIST, row -> {
            Items items = new Items(slots);
            Value list = new Value();
            return () -> {
                items.clear();
                items.add(row);
                list.setList(items, 0, 1);
                return list;
            };
        });
    }

    private static Expression lookUp(References user, Kind scope, int place, Folds folds, GroupKey key) {
        user.noteTotals(scope);
        int slot = user.aggregates().totalsSlot(scope);
        return Expression.of(folds.type(), row -> {
            GroupKey.Reader keys = key.bind(row);
            Fold ofNothing = folds.maker().get();
            Value result = new Value();
            return () -> {
                if (row[slot].attached() instanceof Totals totals) {
                    totals.show(place, keys.read(), ofNothing, result);
                } else {
                    result.setFaulty();
                }
                return result;
            };
        });
    }
}
