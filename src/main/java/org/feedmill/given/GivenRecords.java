package org.feedmill.given;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.feedmill.Type;
import org.feedmill.spill.LongList;
import org.feedmill.spill.RowStore;
import org.feedmill.spill.SpillSpace;
import org.feedmill.tree.Kind;
import org.feedmill.tree.Variable;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.feedmill.value.Value;

/** The records that a program gives the converter in place of the parsed ones, by ordinal. Once filled, any thread may read it. */
public final class GivenRecords implements Closeable {
    // An ordinal's entry is one of these, or else one more than its record's address.
    private static final long UNTOUCHED = 0;
    private static final long FILTERED = -1;

    private final SpillSpace space;
    private final RowStore rows;
    private final LongList entries;

    public GivenRecords(Path spillFolder, long heapBudget) {
        this.space = new SpillSpace(spillFolder, heapBudget);
        this.rows = new RowStore(space, List.of());
        this.entries = new LongList(space);
    }

    /** What is stored of a record: its columns, and with each item of a list that item's index. */
    static List<Field> fieldsOf(Kind kind) {
        return Stream.concat(
                        kind.columns().values().stream(),
                        Stream.of(kind.index()).filter(_ -> kind.isList()))
                .map(GivenRecords::fieldOf)
                .toList();
    }

    private static Field fieldOf(Variable column) {
        Kind items = column.items();
        return items == null
                ? column.asField(column.name())
                : new Field(column.name(), column.slot(), Type.LIST, Type.LIST, null, fieldsOf(items), true);
    }

    /** Takes one row as a {@code StoredRowEncoder} wrote it. */
    void put(long ordinal, ByteSink encoded) {
        setEntry(ordinal, rows.end() + 1);
        rows.write(encoded.bytes(), 0, encoded.size());
    }

    void filter(long ordinal) {
        setEntry(ordinal, FILTERED);
    }

    boolean isFiltered(long ordinal) {
        return entry(ordinal) == FILTERED;
    }

    /** Loads the record of an ordinal; it does nothing if that was filtered, or was rejected and never shown. */
    LongConsumer loader(Kind kind, Value[] slots) {
        LongConsumer loader = rows.loader(fieldsOf(kind), slots);
        return ordinal -> {
            long entry = entry(ordinal);
            if (entry > UNTOUCHED) {
                loader.accept(entry - 1);
            }
        };
    }

    private void setEntry(long ordinal, long entry) {
        while (entries.size() <= ordinal) {
            entries.add(UNTOUCHED);
        }
        entries.set(ordinal, entry);
    }

    private long entry(long ordinal) {
        return ordinal < entries.size() ? entries.get(ordinal) : UNTOUCHED;
    }

    @Override
    public void close() throws IOException {
        space.close();
    }
}
