package org.feedmill.camel;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.feedmill.FeedmillException;
import org.jspecify.annotations.Nullable;

/** A message's body that holds rows: an earlier stage's own, or a stream, iterator or iterable that a processor has made. */
record RowsBody(Object body) implements AutoCloseable {
    static boolean isOne(@Nullable Object body) {
        return body instanceof Stream<?>
                || body instanceof Iterator<?>
                || (body instanceof Iterable<?> && !(body instanceof Path));
    }

    /** The rows for the next stage, which are the earlier result itself if no processor has replaced that. */
    @SuppressWarnings("ReferenceEquality")
    <T> Iterable<T> inPlaceOf(Iterable<T> earlier, Class<T> type) {
        return earlier == body
                ? earlier
                : () -> items().map(item -> as(type, item)).iterator();
    }

    private Stream<?> items() {
        if (body instanceof Stream<?> stream) {
            return stream.sequential();
        }
        Iterator<?> items = body instanceof Iterable<?> iterable ? iterable.iterator() : (Iterator<?>) body;
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(items, Spliterator.ORDERED), false);
    }

    private static <T> T as(Class<T> type, @Nullable Object item) {
        if (item == null || !type.isInstance(item)) {
            throw new FeedmillException(
                    FeedmillException.Kind.SOURCE,
                    "Expected each item of the body to be a " + type.getSimpleName()
                            + ", as the stage before gives, but one is "
                            + (item == null ? "null" : "a " + item.getClass().getName()) + ".");
        }
        return type.cast(item);
    }

    @Override
    public void close() {
        if (body instanceof Stream<?> stream) {
            stream.close();
        }
    }
}
