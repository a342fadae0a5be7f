package org.feedmill.engine;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.feedmill.Type;
import org.feedmill.spill.Pages;
import org.feedmill.spill.SpillSpace;
import org.feedmill.tree.Kind;
import org.feedmill.tree.Variable;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.jspecify.annotations.Nullable;

/** The records that a program gives the converter in place of the parsed ones, by ordinal. Once filled, any thread may read it. */
public final class GivenRecords implements Closeable {
    // An ordinal's entry is one of these, or else one more than its record's address.
    private static final long UNTOUCHED = 0;
    private static final long FILTERED = -1;

    private static final int ENTRIES_IN_TABLE = 4096;

    private final SpillSpace space;
    private final Pages pages;
    private final List<Long> tables = new ArrayList<>();

    public GivenRecords(Path spillFile) {
        this.space = new SpillSpace(spillFile, Tuning.forThisMachine().heapBudget());
        this.pages = new Pages(space);
    }

    /** What is stored of a record: its columns, and with each item of a list that item's index. */
    static List<Field> fieldsOf(Kind kind) {
        return Stream.concat(
                        kind.columns().values().stream(),
                        Stream.of(kind.index()).filter(index -> kind.isList()))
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
        int length = encoded.size() - Long.BYTES;
        long address = pages.reserve(Integer.BYTES + length);
        pages.page(address)
                .putInt(Pages.offset(address), length)
                .put(Pages.offset(address) + Integer.BYTES, encoded.bytes(), Long.BYTES, length);
        setEntry(ordinal, address + 1);
    }

    void filter(long ordinal) {
        setEntry(ordinal, FILTERED);
    }

    boolean isFiltered(long ordinal) {
        return entry(ordinal) == FILTERED;
    }

    /** The bytes for a {@code StoredRowDecoder}; null if the record was filtered, or was rejected and never shown. */
    byte @Nullable [] get(long ordinal) {
        long entry = entry(ordinal);
        if (entry == UNTOUCHED || entry == FILTERED) {
            return null;
        }
        ByteBuffer page = pages.page(entry - 1);
        int offset = Pages.offset(entry - 1);
        byte[] bytes = new byte[page.getInt(offset)];
        page.get(offset + Integer.BYTES, bytes);
        return bytes;
    }

    private void setEntry(long ordinal, long entry) {
        while (!isCovered(ordinal)) {
            tables.add(pages.reserve(ENTRIES_IN_TABLE * Long.BYTES));
        }
        long address = addressOfEntry(ordinal);
        pages.page(address).putLong(Pages.offset(address), entry);
    }

    private long entry(long ordinal) {
        if (!isCovered(ordinal)) {
            return UNTOUCHED;
        }
        long address = addressOfEntry(ordinal);
        return pages.page(address).getLong(Pages.offset(address));
    }

    private boolean isCovered(long ordinal) {
        return ordinal / ENTRIES_IN_TABLE < tables.size();
    }

    private long addressOfEntry(long ordinal) {
        return tables.get((int) (ordinal / ENTRIES_IN_TABLE)) + ordinal % ENTRIES_IN_TABLE * Long.BYTES;
    }

    @Override
    public void close() throws IOException {
        space.close();
    }
}
