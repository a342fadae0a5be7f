package org.feedmill.shape;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.feedmill.analyze.ColumnType;
import org.feedmill.config.Names;
import org.feedmill.expression.Compiler;
import org.feedmill.expression.Conditions;
import org.feedmill.expression.Expression;
import org.feedmill.expression.Folds;
import org.feedmill.expression.Syntax;
import org.feedmill.value.Field;

/** Compiles an aggregate in a shape. A condition with {@code =} on a field at hand narrows its range, in place of being tested. */
final class AggregateCompiler {
    private final Syntax.Call call;
    private final Place place;
    private final Compiler compiler;
    private final Vocabulary words;

    /** Whether it says which rows it is about. If not, its bare names are theirs. */
    private final boolean namesRows;

    private final Syntax.Name rows;

    private AggregateCompiler(Syntax.Call call, Place place, Compiler compiler) {
        this.call = call;
        this.place = place;
        this.compiler = compiler;
        this.words = place.words();
        Subjects subjects = new Subjects(place, compiler);
        Optional<Syntax.Name> named = subjects.repeated(call.subject()).or(() -> subjects.repeated(call.last()));
        this.namesRows = named.isPresent();
        this.rows = named.orElseGet(this::impliedRows);
    }

    static Expression compile(Syntax.Call call, Place place, Compiler compiler) {
        if (call.arguments().size() != 1 && !call.function().equals("join")) {
            throw compiler.error("'" + call.function()
                    + "' is an aggregate, and takes one argument, as in count(rows) or sum(rows.amount).");
        }
        return new AggregateCompiler(call, place, compiler).compile();
    }

    private Syntax.Name impliedRows() {
        Optional<String> name = place.levels().stream()
                .filter(RowLevel.class::isInstance)
                .map(Level::name)
                .findFirst()
                .or(() -> words.shelves.keySet().stream()
                        .filter(_ -> words.shelves.size() == 1)
                        .findFirst());
        if (call.subject() instanceof Syntax.Name subject
                && name.map(words.shelves::get)
                        .filter(shelf -> shelf.named().containsKey(subject.toString()))
                        .isEmpty()) {
            throw compiler.error(Names.unknown(
                    "dataset or list",
                    Objects.requireNonNullElse(subject.record(), subject.column()),
                    words.shelves.keySet()));
        }
        return new Syntax.Name(
                null,
                name.orElseThrow(() ->
                        compiler.error("'" + call.function() + "' needs to name its rows, as in sum(rows.amount).")));
    }

    private Expression compile() {
        int readsBefore = words.reads.size();
        List<Syntax> conditions = new ArrayList<>(call.conditions());
        Level level = level(conditions);
        Expression value = value(level);
        boolean isShowing = words.isShowing;
        words.isShowing = false;
        List<Expression> tests = conditions.stream()
                .map(condition -> inside(level, condition).condition(condition))
                .toList();
        words.isShowing = isShowing;

        Stream<Field> keys = level instanceof RowLevel of ? of.selection.inputs() : Stream.empty();
        List<Field> inputs = Stream.concat(keys, words.readsSince(readsBefore).stream())
                .filter(field -> !level.owns(field))
                .distinct()
                .toList();
        words.reads.addAll(inputs);
        Folds folds = Folds.of(call, value, compiler);
        AggregateScan scan = new AggregateScan(
                level,
                Conditions.onlyIf(tests, value),
                folds,
                inputs,
                new Field("", words.slots.next(), folds.type()),
                compiler.source());
        Expression result = Expression.of(folds.type(), row -> scan.bind(Run.in(row[words.runSlot])));
        ColumnType column = value.column();
        return column != null && call.function().equals("first") ? result.spelledAs(column) : result;
    }

    /** Takes the conditions that become keys out of the list. */
    private Level level(List<Syntax> conditions) {
        ListLevel items = place.items(rows);
        if (items != null) {
            return items;
        }
        Selection all = new Coverage(place, requireNonNull(words.shelves.get(rows.column())), compiler)
                .rows(conditions.stream().anyMatch(AggregateCompiler::equatesNames));
        RowLevel trial = RowLevel.ofRows(all, all, words.slots);
        List<Range.Key> keys = new ArrayList<>();
        conditions.removeIf(condition -> keyOf(condition, trial).map(keys::add).isPresent());
        return RowLevel.ofRows(all.with(all.range().and(keys)), all, words.slots);
    }

    private static boolean equatesNames(Syntax condition) {
        List<Syntax> sides = condition.operandsOf("=");
        return !sides.isEmpty() && sides.stream().allMatch(Syntax.Name.class::isInstance);
    }

    private Optional<Range.Key> keyOf(Syntax condition, RowLevel level) {
        List<Syntax> sides = condition.operandsOf("=");
        if (!equatesNames(condition)) {
            return Optional.empty();
        }
        int readsBefore = words.reads.size();
        inside(level, condition).condition(condition);
        List<Field> read = words.readsSince(readsBefore);
        List<Field> own =
                read.stream().filter(field -> level.cursor.placeOf(field) >= 0).toList();
        List<Field> outer = read.stream().filter(field -> !level.owns(field)).toList();
        boolean isPlain =
                sides.stream().allMatch(side -> within(level, condition).ownerOf((Syntax.Name) side) != null);
        return isPlain && own.size() == 1 && outer.size() == 1
                ? Optional.of(new Range.Key(level.cursor.placeOf(own.getFirst()), outer.getFirst(), Range.Tie.OTHER))
                : Optional.empty();
    }

    private Expression value(Level level) {
        if (!call.subject().equals(rows)) {
            return inside(level, call.subject()).compile(call.subject());
        }
        if (call.function().equals("count")) {
            return Expression.truth(true);
        }
        if (level instanceof ListLevel && level.names().contains(level.name())) {
            return inside(level, rows).compile(new Syntax.Name(null, level.name()));
        }
        throw compiler.error("'" + call.function() + "' needs a field, as in " + call.function() + "(" + level.name()
                + "." + level.names().iterator().next() + ").");
    }

    private Compiler inside(Level level, Syntax piece) {
        return compiler.in(within(level, piece));
    }

    private Place within(Level level, Syntax piece) {
        Place.Bare bare = Subjects.hasDotted(piece, level.name())
                ? Place.Bare.OUTER
                : namesRows && level instanceof RowLevel ? Place.Bare.UNCLEAR : Place.Bare.OWN;
        return place.within(level, null, bare);
    }
}
