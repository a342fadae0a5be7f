package org.feedmill.tree;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.feedmill.expression.EvaluationFault;
import org.feedmill.expression.Evaluator;
import org.feedmill.value.Value;
import org.jspecify.annotations.Nullable;

/** Follows the records of one batch in one thread's slots, and adds each to the totals of those around it. */
public final class Gatherer {
    /** The ordinal of the file itself. */
    public static final long FILE = -1;

    /** What is done for one kind of record. */
    private static final class Tasks {
        final List<Feeder> atOpen = new ArrayList<>();
        final List<Feeder> atClose = new ArrayList<>();

        Aggregates.@Nullable Scope scope;

        @Nullable
        Totals open;
    }

    private final Tree tree;
    private final Value[] row;
    private final Tasks[] tasks;
    private final Consumer<Totals> whenWhole;
    private final List<Totals> parts = new ArrayList<>();
    private Kind innermost;
    private Predicate<Kind> isLeftOut = kind -> false;

    /** {@code whenWhole} hears of each record that opens and closes in one batch. */
    public Gatherer(Tree tree, Aggregates.Purpose purpose, Value[] row, Consumer<Totals> whenWhole) {
        this.tree = tree;
        this.row = row;
        this.whenWhole = whenWhole;
        this.innermost = tree.file();
        this.tasks = new Tasks[tree.kinds().size()];
        for (Kind kind : tree.kinds()) {
            tasks[kind.id()] = new Tasks();
            tasks[kind.id()].scope = tree.aggregates(purpose).scope(kind);
        }
        for (Aggregates.Feed feed : tree.aggregates(purpose).feeds()) {
            Tasks own = tasks[feed.kind().record().id()];
            (feed.atClose() ? own.atClose : own.atOpen).add(new Feeder(feed));
        }
    }

    /** Takes the test of whether the open record of a kind is to add nothing to any total. */
    public void leaveOut(Predicate<Kind> test) {
        isLeftOut = test;
    }

    /** Forgets the last batch and opens the file, whose totals it gives if it has any. */
    public @Nullable Totals startBatch(boolean startsFile) {
        parts.clear();
        for (Tasks own : tasks) {
            own.open = null;
        }
        return open(tree.file(), FILE, !startsFile);
    }

    /** Opens the record now in the slots, and gives its totals if it has any. One that continues has been counted. */
    public @Nullable Totals open(Kind kind, long ordinal, boolean continues) {
        Tasks own = tasks[kind.id()];
        innermost = kind;
        Aggregates.Scope scope = own.scope;
        if (scope != null) {
            Totals totals =
                    new Totals(kind, scope.makers(), ordinal, row[kind.line().slot()].number(), continues);
            row[scope.slot()].attach(totals);
            own.open = totals;
        }
        if (!continues) {
            feed(kind, own.atOpen);
        }
        return own.open;
    }

    /** Closes the records that one of this kind ends. It must be called before that one is read into the slots. */
    public void closeBefore(Kind next) {
        while (innermost.depth() >= next.depth()) {
            close(innermost);
            innermost = innermost.parent();
        }
    }

    /** Closes the open record of the given kind, and all if the file ends. It leaves the others to the next batch. */
    public void endBatch(@Nullable Kind closed, boolean endsFile) {
        if (closed != null) {
            closeBefore(closed);
        }
        for (Kind kind : innermost.lineage()) {
            Totals totals = tasks[kind.id()].open;
            if (endsFile) {
                close(kind);
            } else if (totals != null) {
                parts.add(totals);
                tasks[kind.id()].open = null;
            }
        }
    }

    /** The totals that are not whole, inner ones first. */
    public List<Totals> parts() {
        return parts;
    }

    private void close(Kind kind) {
        Tasks own = tasks[kind.id()];
        feed(kind, own.atClose);
        Totals totals = own.open;
        if (totals != null) {
            own.open = null;
            totals.close();
            if (totals.isWhole()) {
                totals.requireWithin(tree.limits());
                whenWhole.accept(totals);
            } else {
                parts.add(totals);
            }
        }
    }

    private void feed(Kind kind, List<Feeder> feeders) {
        if (feeders.isEmpty() || isLeftOut.test(kind)) {
            return;
        }
        for (int i = 0; i < feeders.size(); i++) {
            feeders.get(i).feed();
        }
    }

    private final class Feeder {
        private final Tasks scope;
        private final int place;
        private final Evaluator value;
        private final GroupKey.Reader key;
        private final @Nullable ItemLoop items;
        private final Value faulty = new Value();

        Feeder(Aggregates.Feed feed) {
            this.scope = tasks[feed.scope().id()];
            this.place = feed.place();
            this.value = feed.value().bind(row);
            this.key = feed.key().bind(row);
            this.items = feed.kind().isList()
                    ? new ItemLoop(row, feed.kind().listSlotsBelow(feed.kind().record()), this::addOne)
                    : null;
            faulty.setFaulty();
        }

        void feed() {
            if (items == null) {
                addOne();
            } else if (!items.run()) {
                add(null, faulty);
            }
        }

        private void addOne() {
            try {
                Value given = value.get();
                if (!given.isNull()) {
                    add(key.read(), given);
                }
            } catch (EvaluationFault e) {
                add(null, faulty);
            }
        }

        private void add(@Nullable String group, Value given) {
            Totals totals = requireNonNull(scope.open);
            totals.add(place, group, given);
            totals.requireWithin(tree.limits());
        }
    }
}
