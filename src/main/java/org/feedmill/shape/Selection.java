package org.feedmill.shape;

import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.feedmill.value.Field;

/** The rows in scope: a range, or the ranges that the rows of other ranges lead to. */
record Selection(List<Hop> hops, Range range) {
    /** Rows that are gone through only for the keys that they give. */
    record Hop(Range range, Cursor cursor) {}

    Selection(Range range) {
        this(List.of(), range);
    }

    Selection with(Range other) {
        return new Selection(hops, other);
    }

    /** The hops that lead through each of its rows. */
    List<Hop> through(Cursor cursor) {
        return Scopes.concat(hops, List.of(new Hop(range, cursor)));
    }

    /** The values at hand that decide which rows it has. */
    Stream<Field> inputs() {
        return Stream.concat(hops.stream().map(Hop::range), Stream.of(range))
                .flatMap(each -> each.keys().stream())
                .map(Range.Key::value)
                .filter(value -> hops.stream().allMatch(hop -> hop.cursor.placeOf(value) < 0));
    }

    Runnable forEach(Run run, LongConsumer taker) {
        return afterHops(run, range.forEach(run, taker));
    }

    Runnable afterHops(Run run, Runnable last) {
        Runnable all = last;
        for (Hop hop : hops.reversed()) {
            Runnable inner = all;
            all = hop.range.forEach(run, hop.cursor.loader(run).andThen(_ -> inner.run()));
        }
        return all;
    }
}
