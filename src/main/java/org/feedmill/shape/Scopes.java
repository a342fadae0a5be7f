package org.feedmill.shape;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.FeedmillException;
import org.feedmill.Type;
import org.feedmill.config.Names;
import org.feedmill.config.Setting;
import org.feedmill.expression.Compiler;
import org.feedmill.expression.Syntax;
import org.feedmill.tree.Kind;
import org.feedmill.value.ValueKeys;

/** Works out which rows a repeat or an aggregate covers at a place. */
record Scopes(Place place) {
    /** The level that a repeat makes here. */
    Level enter(Node.Repeat repeat) {
        Vocabulary words = place.words();
        Setting name = repeat.rows();
        Shelf shelf = words.shelves.get(name.text());
        if (shelf == null) {
            return items(repeat);
        }
        Setting match = repeat.match();
        Selection rows = inScope(shelf, match != null);
        rows = match == null ? rows : rows.with(rows.range().and(keys(match, shelf)));
        if (repeat.keys().isEmpty()) {
            return RowLevel.ofRows(rows, rows, words.slots);
        }
        if (!rows.hops().isEmpty()) {
            throw tooIndirect(name, shelf);
        }
        return RowLevel.ofGroups(
                rows.range(), repeat.keys().stream().map(shelf::single).toList(), words.slots);
    }

    private static FeedmillException tooIndirect(Setting at, Shelf shelf) {
        return at.error("the rows of '" + shelf.name()
                + "' cannot be grouped across a group of their parents. Make the outer group one of '" + shelf.name()
                + "' too, by the parent's columns, as in \"entry by batch.company\".");
    }

    private ListLevel items(Node.Repeat repeat) {
        Setting name = repeat.rows();
        ListLevel items = place.items(new Syntax.Name(null, name.text()));
        if (items == null) {
            throw name.error(Names.unknown(
                    "dataset or list", name.text(), place.words().shelves.keySet()));
        }
        if (!repeat.keys().isEmpty() || repeat.match() != null || repeat.sort() != null) {
            throw name.error("'" + name.text()
                    + "' is a list, which can only be repeated in its order. Make a dataset from it.");
        }
        return items;
    }

    private List<Range.Key> keys(Setting match, Shelf shelf) {
        Compiler compiler = place.compiler(match);
        return compiler.syntax()
                .conjuncts()
                .map(pair -> key(pair.operandsOf("="), shelf, compiler))
                .toList();
    }

    private Range.Key key(List<Syntax> sides, Shelf shelf, Compiler compiler) {
        if (sides.isEmpty()
                || !(sides.get(0) instanceof Syntax.Name own)
                || !(sides.get(1) instanceof Syntax.Name outer)) {
            throw compiler.error(
                    "a match sets a field of these rows equal to one of an enclosing row, as in order = id, and joins several by 'and'. Use 'if' for other conditions.");
        }
        int key = shelf.single(compiler.source().setting().withText(own.toString()));
        Operand value = place.find(outer);
        if (value == null) {
            throw compiler.error("the right side is a field of an enclosing row: " + place.unknown(outer));
        }
        Type type = shelf.all().get(key).declared();
        if (!ValueKeys.areAlike(type, value.field().held())) {
            throw compiler.error("'" + own + "' has type " + type.label() + " and '" + outer + "' has type "
                    + value.field().held().label() + ", so they could never match. Give both one type.");
        }
        return new Range.Key(key, value.field(), true);
    }

    /** A group's rows, inside the nearest record that holds them. A new match leaves behind that of an enclosing row. */
    private Selection inScope(Shelf shelf, boolean isForMatch) {
        Kind parent = shelf.dataset().source().parent();
        Selection base = new Selection(new Range(shelf));
        RowLevel holder = null;
        Kind held = null;
        for (Level level : place.levels()) {
            if (!(level instanceof RowLevel rows)) {
                continue;
            }
            if (rows.shelf.equals(shelf) && (rows.isGroup() || !isForMatch)) {
                base = rows.scope;
                break;
            }
            Kind common = rows.isGroup() ? rows.kind() : commonAncestor(rows.kind(), parent);
            if (parent.isWithin(common) && common.depth() > (held == null ? 0 : held.depth())) {
                holder = rows;
                held = common;
            }
        }
        return holder == null || held == null ? base : inside(holder, held, base);
    }

    private static Kind commonAncestor(Kind kind, Kind other) {
        return kind.sort() == Kind.Sort.FILE || other.isWithin(kind) ? kind : commonAncestor(kind.parent(), other);
    }

    private Selection inside(RowLevel holder, Kind record, Selection base) {
        Cursor cursor = holder.isGroup() ? new Cursor(holder.shelf, place.words().slots) : holder.cursor;
        List<Integer> own = base.range().shelf().identityOf(record);
        List<Integer> outer = holder.shelf.identityOf(record);
        Range range = base.range()
                .and(IntStream.range(0, own.size())
                        .mapToObj(i -> new Range.Key(own.get(i), cursor.read(outer.get(i)), false))
                        .toList());
        return holder.isGroup()
                ? new Selection(concat(base.hops(), holder.scope.through(cursor)), range)
                : base.with(range);
    }

    /** The rows in scope; or those that the nearest enclosing row or group shows by a match, if it does. */
    Selection ofAggregate(Shelf shelf, Compiler compiler) {
        for (Place around = place; around.level() != null; around = requireNonNull(around.outer())) {
            if (around.level() instanceof RowLevel rows && rows.shelf.equals(shelf)) {
                break;
            }
            Node body = around.body();
            Map<List<String>, List<Node.Repeat>> paths = new LinkedHashMap<>();
            Stream.ofNullable(body)
                    .flatMap(node -> pathsTo(shelf, node, List.of()))
                    .forEach(path -> paths.putIfAbsent(describe(path), path));
            if (paths.size() > 1) {
                throw compiler.error(
                        "'" + shelf.name()
                                + "' is matched in several ways here, so it is unclear which rows are meant. Work this out in a rule, or move it inside one of the repeats.");
            }
            if (paths.size() == 1) {
                return new Scopes(around).along(paths.values().iterator().next(), List.of());
            }
        }
        return inScope(shelf, false);
    }

    /** The ways down through repeats to a dataset's rows, of which the last or its parent record is matched. */
    private Stream<List<Node.Repeat>> pathsTo(Shelf shelf, Node node, List<Node.Repeat> above) {
        return node.repeats()
                .filter(repeat ->
                        place.words().shelves.containsKey(repeat.rows().text()))
                .flatMap(repeat -> {
                    List<Node.Repeat> path = concat(above, List.of(repeat));
                    if (!repeat.rows().text().equals(shelf.name())) {
                        return pathsTo(shelf, repeat.body(), path);
                    }
                    boolean isMatched = path.stream()
                            .anyMatch(step -> step.match() != null
                                    && shelf.dataset()
                                            .source()
                                            .isWithin(requireNonNull(place.words()
                                                            .shelves
                                                            .get(step.rows().text()))
                                                    .dataset()
                                                    .source()));
                    return isMatched ? Stream.of(path) : Stream.empty();
                });
    }

    private static List<String> describe(List<Node.Repeat> path) {
        return path.stream()
                .flatMap(repeat -> Stream.concat(Stream.of(repeat.rows()), Stream.ofNullable(repeat.match())))
                .map(setting -> StringUtils.deleteWhitespace(setting.text()))
                .toList();
    }

    private Selection along(List<Node.Repeat> path, List<Selection.Hop> hops) {
        RowLevel level = (RowLevel) enter(path.get(0));
        if (path.size() == 1) {
            return new Selection(
                    concat(hops, level.selection.hops()),
                    level.selection.range().firstOfEach(List.of()));
        }
        return new Scopes(place.within(level, null, Place.Bare.OWN))
                .along(path.subList(1, path.size()), concat(hops, level.selection.through(level.cursor)));
    }

    private static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
