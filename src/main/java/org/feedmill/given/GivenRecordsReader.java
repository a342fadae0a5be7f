package org.feedmill.given;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.feedmill.DatasetRow;
import org.feedmill.FeedmillException;
import org.feedmill.spill.StoredRowEncoder;
import org.feedmill.tree.Kind;
import org.feedmill.tree.Tree;
import org.feedmill.tree.Variable;
import org.feedmill.value.ByteSink;
import org.feedmill.value.Field;
import org.feedmill.value.Items;
import org.feedmill.value.JavaValues;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** Holds the records that a program gives against the parsed ones and their columns, and stores them. */
public final class GivenRecordsReader {
    private final MergedRows parsed;
    private final GivenRecords records;
    private final Value[] slots;
    private final ByteSink encoded = new ByteSink();

    // Each of these stands at the place of its kind's id.
    private final List<StoredRowEncoder> encoders;
    private final List<Items> lists;
    private final boolean[] isFiltered;

    public GivenRecordsReader(Tree tree, MergedRows parsed, GivenRecords records) {
        this.parsed = parsed;
        this.records = records;
        this.slots = Value.row(tree.slots().count());
        this.encoders = tree.kinds().stream()
                .map(kind -> new StoredRowEncoder(GivenRecords.fieldsOf(kind), slots))
                .toList();
        this.lists = tree.kinds().stream()
                .map(kind -> new Items(GivenRecords.fieldsOf(kind).stream()
                        .mapToInt(Field::slot)
                        .toArray()))
                .toList();
        this.isFiltered = new boolean[tree.kinds().size()];
    }

    public void read(Iterable<DatasetRow> given) throws IOException {
        for (DatasetRow row : given) {
            Kind kind = moveTo(row);
            if (isFiltered[kind.parent().id()]) {
                throw misfit(
                        row,
                        "belongs to a '" + kind.parent().name()
                                + "' that was taken out. Keep that one, or take out all that is in it.");
            }
            isFiltered[kind.id()] = false;
            lists.forEach(Items::clear);
            setColumns(kind, row.values(), row);
            encoded.resize(0);
            encoders.get(kind.id()).encode(encoded);
            records.put(row.ordinal(), encoded);
        }
        while (parsed.next()) {
            records.filter(parsed.ordinal());
        }
    }

    /** Finds the parsed record that a row stands for. Those on the way have been filtered. */
    private Kind moveTo(DatasetRow row) throws IOException {
        boolean found = parsed.next();
        for (; found && parsed.ordinal() < row.ordinal(); found = parsed.next()) {
            records.filter(parsed.ordinal());
            isFiltered[parsed.kind().id()] = true;
        }
        if (!found
                || parsed.ordinal() != row.ordinal()
                || parsed.line() != row.line()
                || !parsed.kind().name().equals(row.dataset())) {
            throw misfit(
                    row,
                    "is new, repeated or out of order. Parsed records can only be changed or taken out: add raw rows"
                            + " before the parser, and sort after the converter.");
        }
        return parsed.kind();
    }

    private void setColumns(Kind kind, Map<?, ?> values, DatasetRow row) {
        if (values.size() != kind.columns().size()) {
            throw otherColumns(kind, values, row);
        }
        for (Map.Entry<String, Variable> column : kind.columns().entrySet()) {
            Object value = values.get(column.getKey());
            if (value == null && !values.containsKey(column.getKey())) {
                throw otherColumns(kind, values, row);
            }
            set(column.getValue(), value, row);
        }
    }

    private void set(Variable column, @Nullable Object value, DatasetRow row) {
        Value slot = slots[column.slot()];
        Kind items = column.items();
        if (value == null) {
            slot.setNull();
        } else if (items != null && value instanceof List<?> list) {
            setList(items, list, slot, row);
        } else if (!JavaValues.set(column.type(), value, slot)) {
            throw misfit(
                    row,
                    "has a " + value.getClass().getName() + " in '" + column.name() + "', which its type, "
                            + column.type().label() + ", cannot hold.");
        } else if (value instanceof String text && !column.column().admits(text)) {
            throw misfit(row, "has '" + text + "' in '" + column.name() + "', which is none of that enum's values.");
        }
    }

    private void setList(Kind kind, List<?> list, Value slot, DatasetRow row) {
        Items items = lists.get(kind.id());
        int start = items.size();
        for (Object item : list) {
            if (kind.sort() == Kind.Sort.VALUE) {
                set(kind.columns().values().iterator().next(), item, row);
            } else if (item instanceof Map<?, ?> values) {
                setColumns(kind, values, row);
            } else {
                throw misfit(row, "has an item in '" + kind.name() + "' that is no map from column to value.");
            }
            slots[kind.index().slot()].setInteger(items.size() - start + 1L);
            items.add(slots);
        }
        slot.setList(items, start, items.size());
    }

    private static FeedmillException otherColumns(Kind kind, Map<?, ?> values, DatasetRow row) {
        return misfit(
                row,
                "has the values " + values.keySet() + ", but '" + kind.name() + "' has the columns "
                        + kind.columns().keySet() + ". Give each of those a value or null, and no others.");
    }

    private static FeedmillException misfit(DatasetRow row, String what) {
        return new FeedmillException(
                FeedmillException.Kind.SOURCE,
                "The given row of '" + row.dataset() + "' on line " + row.line() + " " + what);
    }
}
