package org.feedmill.tree;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.feedmill.Type;
import org.feedmill.expression.Expression;
import org.feedmill.value.Slots;
import org.jspecify.annotations.Nullable;

/**
 * A node of the record tree: the file, a kind of record, or the items of a list. Each has slots of its own, so a row of
 * slots holds the record at hand together with its ancestors. It changes only while its template is loaded.
 */
public final class Kind {
    /** What a kind stands for. */
    public enum Sort {
        FILE,
        RECORD,
        /** The items of a list of bare values. */
        VALUE,
        /** The items of a list that has columns. */
        GROUP
    }

    private final int id;
    private final String name;
    private final Sort sort;
    private final @Nullable Kind parent;
    private final int depth;
    private final Occurs occurs;
    private final List<Kind> children = new ArrayList<>();
    private final Map<String, Variable> columns = new LinkedHashMap<>();
    private final Variable line;
    private final Variable index;
    private final int ownSlot;
    private final int soundSlot;
    private final int ordinalSlot;

    Kind(int id, String name, Sort sort, @Nullable Kind parent, Occurs occurs, Slots slots) {
        this.id = id;
        this.name = name;
        this.sort = sort;
        this.parent = parent;
        this.depth = parent == null ? 0 : parent.depth + 1;
        this.occurs = occurs;
        this.ownSlot = slots.next();
        this.soundSlot = slots.next();
        this.ordinalSlot = slots.next();
        this.index = counter("index", slots);
        this.line = parent != null && isList() ? parent.line : counter("line", slots);
        if (parent != null) {
            parent.children.add(this);
        }
    }

    private Variable counter(String counterName, Slots slots) {
        int slot = slots.next();
        return new Variable(counterName, slot, Expression.slot(Type.INTEGER, slot), this, null);
    }

    /** Its place among all the kinds of its tree. */
    public int id() {
        return id;
    }

    public String name() {
        return name;
    }

    public Sort sort() {
        return sort;
    }

    public boolean isList() {
        return sort == Sort.VALUE || sort == Sort.GROUP;
    }

    /** Whether it is a record that stands at most once in its parent, and so can be named like an ancestor. */
    public boolean isSingle() {
        return sort == Sort.RECORD && occurs.most() == 1;
    }

    public Occurs occurs() {
        return occurs;
    }

    /** The file has none. */
    public Kind parent() {
        return requireNonNull(parent);
    }

    /** The file's is 0. */
    public int depth() {
        return depth;
    }

    /** Its lists, then its kinds of record in their order. */
    public List<Kind> children() {
        return children;
    }

    /** The named columns, in their order. */
    public Map<String, Variable> columns() {
        return columns;
    }

    public Variable line() {
        return line;
    }

    public Variable index() {
        return index;
    }

    /** The slot of a record's count of physical records: itself and its continuations. */
    public int sizeSlot() {
        return ownSlot;
    }

    /** The slot that says whether a single record was parsed with no fault. */
    public int soundSlot() {
        return soundSlot;
    }

    /** The slot of a record's place among all the rows of the file. */
    public int ordinalSlot() {
        return ordinalSlot;
    }

    /** The slot of the list that these are the items of. */
    public int listSlot() {
        return ownSlot;
    }

    /** This kind, or the record that its list stands in. */
    public Kind record() {
        return isList() ? parent().record() : this;
    }

    /** The slots of the lists that lead from an ancestor down to this kind. */
    public int[] listSlotsBelow(Kind ancestor) {
        return lineage().stream()
                .filter(kind -> kind.isList() && kind.depth > ancestor.depth)
                .sorted(Comparator.comparingInt(Kind::depth))
                .mapToInt(Kind::listSlot)
                .toArray();
    }

    /** Whether this is the other kind, or stands anywhere inside it. */
    public boolean isWithin(Kind other) {
        return equals(other) || (parent != null && parent.isWithin(other));
    }

    /** This kind, then its ancestors up to the file. */
    List<Kind> lineage() {
        List<Kind> lineage = new ArrayList<>();
        for (Kind kind = this; kind != null; kind = kind.parent) {
            lineage.add(kind);
        }
        return lineage;
    }

    /** Whether the other kind's slots hold the record that this one belongs to: it, an ancestor, or an earlier single one. */
    boolean sees(Kind other) {
        return isWithin(other) || (other.isSingle() && isWithin(other.parent()) && other.id < record().id);
    }

    /** Whether the other kind is a single child of this record, which is read only after it. */
    boolean awaits(Kind other) {
        return other.isSingle() && other.parent().equals(record());
    }

    /** A column, or else {@code line} or {@code index}. */
    @Nullable
    Variable variable(String column) {
        boolean counts = sort != Sort.FILE;
        return columns.getOrDefault(
                column, counts && column.equals("line") ? line : counts && column.equals("index") ? index : null);
    }
}
