package org.feedmill.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.feedmill.expression.Expression;
import org.feedmill.expression.Fold;
import org.feedmill.expression.Folds;
import org.feedmill.value.Slots;
import org.jspecify.annotations.Nullable;

/** The aggregates that are gathered together because they are needed at the same moment. */
public final class Aggregates {
    /** The keys whose expressions they stand in. */
    public enum Purpose {
        /** Needed while the file is framed, and so over the earlier records only. */
        WHEN,
        /** Needed while a row is parsed, when only lists can be added up. */
        REPEAT,
        /** Needed only once their records have passed. */
        EQUALS,
        /** Needed before their records have passed, so workers look ahead. */
        RULES
    }

    /**
     * What the records or items of one kind give to an aggregate.
     *
     * @param scope the kind of record under which it is gathered
     * @param place its place among that scope's aggregates
     * @param atClose whether the value reads a record's own children, and so is known only after them
     * @param key parts the values into groups, of which each user of the aggregate wants one
     */
    record Feed(Kind scope, int place, Kind kind, boolean atClose, GroupKey key, Expression value) {}

    /** The slot of an open record's {@link Totals}, and what makes each of its folds. */
    record Scope(int slot, List<Supplier<Fold>> makers) {}

    private final Purpose purpose;
    private final Slots slots;
    private final Map<Kind, Scope> scopes = new HashMap<>();
    private final List<Feed> feeds = new ArrayList<>();
    private final Set<Kind> recordsRead = new HashSet<>();

    Aggregates(Purpose purpose, Slots slots) {
        this.purpose = purpose;
        this.slots = slots;
    }

    Purpose purpose() {
        return purpose;
    }

    public boolean isEmpty() {
        return feeds.isEmpty();
    }

    /** The slot of the totals of a kind of record, or -1 if it has none. */
    public int totalsSlot(Kind kind) {
        Scope scope = scopes.get(kind);
        return scope == null ? -1 : scope.slot;
    }

    /** Adds an aggregate that nothing feeds yet, and gives its place. */
    int add(Kind kind, Folds folds) {
        Scope scope = scopes.computeIfAbsent(kind, _ -> new Scope(slots.next(), new ArrayList<>()));
        scope.makers.add(folds.maker());
        return scope.makers.size() - 1;
    }

    void add(Feed feed) {
        feeds.add(feed);
    }

    void noteRead(Kind kind) {
        recordsRead.add(kind.record());
    }

    /** Whether they need the columns of this kind of record. */
    boolean reads(Kind kind) {
        return recordsRead.contains(kind);
    }

    @Nullable
    Scope scope(Kind kind) {
        return scopes.get(kind);
    }

    List<Feed> feeds() {
        return feeds;
    }
}
