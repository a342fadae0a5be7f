package org.feedmill.shape;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.feedmill.spill.KeySorter;
import org.feedmill.tree.Kind;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.feedmill.value.Slots;
import org.feedmill.value.Value;

/** The rows of a dataset, or its groups, each of which is at hand as its first row. */
final class RowLevel extends Level {
    final Shelf shelf;
    final Cursor cursor;

    /** What it goes through. */
    final Selection selection;

    /** The dataset's rows for those inside it: the group's, or else the siblings of the row at hand. */
    final Selection scope;

    private final Map<String, Integer> named;
    private final Cursor originCursor;
    private final List<Field> origin;

    private RowLevel(Cursor cursor, Selection selection, Selection scope, Slots slots) {
        super(slots);
        this.shelf = selection.range().shelf();
        this.cursor = cursor;
        this.selection = selection;
        this.scope = scope;
        this.named = new LinkedHashMap<>(shelf.named());
        if (isGroup()) {
            named.values()
                    .retainAll(Stream.concat(
                                    selection.range().group().stream(),
                                    selection.range().keys().stream().map(Range.Key::place))
                            .toList());
        }
        this.originCursor = new Cursor(shelf, slots);
        this.origin = shelf.origin().stream().map(originCursor::read).toList();
    }

    static RowLevel ofRows(Selection rows, Selection siblings, Slots slots) {
        return new RowLevel(new Cursor(rows.range().shelf(), slots), rows, siblings, slots);
    }

    static RowLevel ofGroups(Range rows, List<Integer> keys, Slots slots) {
        Cursor cursor = new Cursor(rows.shelf(), slots);
        Range group = rows.and(keys.stream()
                .map(place -> new Range.Key(place, cursor.read(place), Range.Tie.OTHER))
                .toList());
        return new RowLevel(cursor, new Selection(rows.firstOfEach(keys)), new Selection(group), slots);
    }

    boolean isGroup() {
        return !selection.range().group().isEmpty();
    }

    Kind kind() {
        return shelf.dataset().source();
    }

    @Override
    String name() {
        return shelf.name();
    }

    @Override
    Collection<String> names() {
        return named.keySet();
    }

    @Override
    Operand read(String name, boolean isShown) {
        int place = requireNonNull(named.get(name));
        if (isShown) {
            shelf.show(place);
        }
        Field field = cursor.read(place);
        return new Operand(field, shelf.dataset().reading(name, field));
    }

    @Override
    boolean owns(Field field) {
        return field.equals(index) || cursor.placeOf(field) >= 0;
    }

    @Override
    Runnable loop(Run run, Runnable body) {
        return counted(run, selection.forEach(run, visitor(run, body)));
    }

    /** As {@link #loop}, in the order of the keys that are written while each is at hand. */
    Runnable sortedLoop(Run run, Supplier<ByteSink> key, Runnable body) {
        KeySorter sorter = new KeySorter(run.space());
        Runnable gather = loop(run, () -> sorter.add(key.get(), cursor.address(run)));
        LongConsumer visitor = visitor(run, body);
        Runnable visitAll = counted(run, () -> sorter.drain(visitor));
        return () -> {
            sorter.clear();
            gather.run();
            visitAll.run();
        };
    }

    private Runnable counted(Run run, Runnable loop) {
        Value count = run.row()[index.slot()];
        return () -> {
            count.setInteger(0);
            loop.run();
        };
    }

    private LongConsumer visitor(Run run, Runnable body) {
        LongConsumer loader = cursor.loader(run);
        Value count = run.row()[index.slot()];
        return address -> {
            loader.accept(address);
            count.setInteger(count.number() + 1);
            RowLevel outer = run.atHand();
            run.setAtHand(shelf.isOfFile() ? this : outer);
            body.run();
            run.setAtHand(outer);
        };
    }

    /** Where in the file the row at an address stands. */
    LongFunction<Run.Origin> origins(Run run) {
        LongConsumer loader = originCursor.loader(run);
        return address -> {
            loader.accept(address);
            return new Run.Origin(
                    run.row()[origin.get(0).slot()].number(),
                    run.row()[origin.get(1).slot()].number());
        };
    }

    /** Gives the address of the row at hand, or of each row of the group at hand. */
    void forEachAtHand(Run run, LongConsumer taker) {
        if (isGroup()) {
            scope.forEach(run, taker).run();
        } else {
            taker.accept(cursor.address(run));
        }
    }
}
