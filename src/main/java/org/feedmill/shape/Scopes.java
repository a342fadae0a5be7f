package org.feedmill.shape;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.feedmill.FeedmillException;
import org.feedmill.Type;
import org.feedmill.config.Names;
import org.feedmill.config.Setting;
import org.feedmill.expression.Compiler;
import org.feedmill.expression.Syntax;
import org.feedmill.tree.Kind;
import org.feedmill.value.ValueKeys;

/** Works out which rows a repeat covers at a place. */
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
            throw name.error(
                    Names.unknown(
                                    "dataset or list",
                                    name.text(),
                                    place.words().shelves.keySet())
                            + " A shape repeats over the converter's datasets, and a dataset can be from any table or reference file.");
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
        return new Range.Key(key, value.field(), Range.Tie.MATCH);
    }

    /** A group's rows, inside the nearest record that holds them. A new match leaves behind that of an enclosing row. */
    Selection inScope(Shelf shelf, boolean isForMatch) {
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
                        .mapToObj(i -> new Range.Key(
                                own.get(i),
                                cursor.read(outer.get(i)),
                                holder.kind().equals(record) ? Range.Tie.PARENT : Range.Tie.OTHER))
                        .toList());
        return holder.isGroup()
                ? new Selection(concat(base.hops(), holder.scope.through(cursor)), range)
                : base.with(range);
    }

    static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
