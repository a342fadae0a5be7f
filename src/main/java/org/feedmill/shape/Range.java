package org.feedmill.shape;

import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.feedmill.spill.KeyIndex;
import org.feedmill.spill.Partition;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.feedmill.value.Value;
import org.feedmill.value.ValueKeys;

/**
 * The rows of a dataset whose keys equal some values at hand, which one look in a partition finds.
 *
 * @param group the places of further keys, if it has just the first row of each group by those
 */
record Range(Shelf shelf, List<Key> keys, List<Integer> group) {
    /** The place of a field, and the slot that it must equal. */
    record Key(int place, Field value, Tie tie) {}

    /** Why a field must equal a value. */
    enum Tie {
        /** Null equals nothing here. */
        MATCH,
        /** The rows are children of the record at hand. */
        PARENT,
        OTHER
    }

    Range(Shelf shelf) {
        this(shelf, List.of(), List.of());
    }

    Range and(List<Key> more) {
        return new Range(
                shelf, Stream.concat(keys.stream(), more.stream()).distinct().toList(), group);
    }

    Range firstOfEach(List<Integer> groupKeys) {
        return new Range(shelf, keys, groupKeys);
    }

    List<Integer> storedKeys() {
        return shelf.stored(keys.stream().map(Key::place).toList());
    }

    Partition partition(Run run) {
        return run.store(shelf).firstOfGroups(shelf.stored(group), storedKeys());
    }

    /** Gives the number of its part, if there is one. */
    Runnable withPart(Run run, LongConsumer taker) {
        Partition partition = partition(run);
        Key[] all = keys.toArray(Key[]::new);
        Value[] row = run.row();
        ByteSink wanted = new ByteSink();
        return () -> {
            wanted.resize(0);
            for (Key key : all) {
                Value value = row[key.value.slot()];
                if (key.tie == Tie.MATCH && !value.isPresent()) {
                    return;
                }
                ValueKeys.write(key.value.held(), value, wanted);
            }
            long part = partition.find(wanted);
            if (part != KeyIndex.ABSENT) {
                taker.accept(part);
            }
        };
    }

    /** Gives the address of each row, in file order. */
    Runnable forEach(Run run, LongConsumer taker) {
        Partition partition = partition(run);
        LongConsumer counted = address -> {
            run.step();
            taker.accept(address);
        };
        return withPart(run, part -> partition.forEach(part, counted));
    }
}
