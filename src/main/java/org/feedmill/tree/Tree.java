package org.feedmill.tree;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.feedmill.config.Limits;
import org.feedmill.config.Setting;
import org.feedmill.expression.ExpressionText;
import org.feedmill.value.Slots;

/** A template's kinds of record, with all that is worked out across them. It changes only while the template is loaded. */
public final class Tree {
    private final Slots slots = new Slots();
    private final List<Kind> kinds = new ArrayList<>();
    private final Map<Aggregates.Purpose, Aggregates> aggregates = new EnumMap<>(Aggregates.Purpose.class);
    private final List<Equality> equalities = new ArrayList<>();
    private final Limits limits;

    public Tree(Limits limits) {
        this.limits = limits;
        kinds.add(new Kind(0, "file", Kind.Sort.FILE, null, new Occurs(1, 1), slots));
        for (Aggregates.Purpose purpose : Aggregates.Purpose.values()) {
            aggregates.put(purpose, new Aggregates(purpose, slots));
        }
    }

    /** Kinds are added in the order in which the template declares them. */
    public Kind add(Kind parent, String name, Kind.Sort sort, Occurs occurs) {
        Kind kind = new Kind(kinds.size(), name, sort, parent, occurs, slots);
        kinds.add(kind);
        return kind;
    }

    /** Compiles a column's {@code equals}, once every kind has been added. See {@link Equality} for the rest. */
    public void addEquality(Setting equals, Kind kind, Variable stated, int markSlot, int rank) {
        equalities.add(Equality.compile(
                new ExpressionText(equals, limits),
                references(kind, Aggregates.Purpose.EQUALS, Map.of()),
                stated,
                markSlot,
                rank));
    }

    /** The names that an expression of this kind can use. Those in {@code own}, which may grow, hide its columns. */
    public References references(Kind here, Aggregates.Purpose purpose, Map<String, Variable> own) {
        return new References(this, here, aggregates(purpose), own);
    }

    public Aggregates aggregates(Aggregates.Purpose purpose) {
        return requireNonNull(aggregates.get(purpose));
    }

    /** Whether a record must be parsed for these aggregates, or for the counts of the lists that they read. */
    public boolean isReadFor(Aggregates.Purpose purpose, Kind kind) {
        return aggregates(purpose).reads(kind)
                || aggregates(Aggregates.Purpose.REPEAT).reads(kind);
    }

    public Kind file() {
        return kinds.get(0);
    }

    /** Each stands at the place of its id. */
    public List<Kind> kinds() {
        return kinds;
    }

    public List<Kind> records() {
        return kinds.stream().filter(kind -> kind.sort() == Kind.Sort.RECORD).toList();
    }

    /** Whether a record of this kind, or anything in it, has an {@code equals}. */
    public boolean hasEqualities(Kind kind) {
        return equalities.stream().anyMatch(equality -> equality.kind().isWithin(kind));
    }

    List<Equality> equalities() {
        return equalities;
    }

    public Slots slots() {
        return slots;
    }

    public Limits limits() {
        return limits;
    }
}
