package org.feedmill.shape;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.feedmill.config.Limits;
import org.feedmill.convert.Dataset;
import org.feedmill.tree.Tree;
import org.feedmill.tree.Variable;
import org.feedmill.value.Field;
import org.feedmill.value.Slots;

/** What all places of one shape share while it is compiled. */
final class Vocabulary {
    final Slots slots = new Slots();

    /** Aggregates are bound to slots alone, and find their {@link Run} in the first. */
    final int runSlot = slots.next();

    final Limits limits;
    final Node root;

    /** By the names of their datasets. */
    final Map<String, Shelf> shelves = new LinkedHashMap<>();

    final Map<String, Operand> fileValues = new LinkedHashMap<>();

    /** The slots that expressions have read so far, in order. */
    final List<Field> reads = new ArrayList<>();

    /** Whether the expression at hand is written out. */
    boolean isShowing;

    Vocabulary(Node root, List<Dataset> datasets, Tree tree) {
        this.root = root;
        this.limits = tree.limits();
        datasets.forEach(dataset -> shelves.put(dataset.name(), new Shelf(dataset)));
        for (Variable column : tree.file().columns().values()) {
            if (column.items() == null) {
                Field field = new Field(column.name(), slots.next(), column.type());
                fileValues.put(column.name(), new Operand(field, column.value().keptIn(field.slot())));
            }
        }
    }

    /** Takes out the reads since the list had this size. */
    List<Field> readsSince(int size) {
        List<Field> since = List.copyOf(reads.subList(size, reads.size()));
        reads.subList(size, reads.size()).clear();
        return since;
    }
}
