package org.feedmill.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Stage;
import org.feedmill.Type;
import org.feedmill.config.Sheet;
import org.feedmill.expression.EvaluationFault;
import org.feedmill.expression.Evaluator;
import org.feedmill.expression.Expression;
import org.feedmill.value.Value;
import org.feedmill.value.ValueOrder;
import org.feedmill.value.ValueText;

/** Checks each {@code equals} for one thread: at once, or when the totals that it reads are whole. */
public final class Checker {
    /** A check, by its place in the tree, with the values of its slots. */
    record Waiting(int check, List<Value> values) {
        long heapSize() {
            return values.stream().mapToLong(Value::heapSize).sum();
        }

        /** Whether it must come out as the other does, wherever the two stand. */
        boolean repeats(Waiting other) {
            for (int i = 0; i < values.size() - Equality.PLACE_SLOTS; i++) {
                if (!isSame(values.get(i), other.values.get(i))) {
                    return false;
                }
            }
            return true;
        }

        private static boolean isSame(Value one, Value other) {
            if (one.attached() instanceof Totals totals && other.attached() instanceof Totals others) {
                return totals.ordinal() == others.ordinal();
            }
            return one.isIdenticalTo(other);
        }
    }

    private final List<Equality> checks;
    private final Mismatches mismatches;

    /** Checks are worked out in slots of their own, since the row has moved on by the time that most can be. */
    private final Value[] slots;

    private final Evaluator[] expected;

    public Checker(Tree tree, Mismatches mismatches) {
        this.checks = tree.equalities();
        this.mismatches = mismatches;
        this.slots = Value.row(checks.isEmpty() ? 0 : tree.slots().count());
        this.expected =
                Expression.bindAll(checks.stream().map(Equality::expected).toList(), slots);
    }

    /**
     * What to run for each record of this kind, once it stands in the row and its totals are open.
     *
     * @param isSound whether the record has no fault. One that is rejected anyway vouches for no other, so a check that waits
     *     for no totals may then be left undone.
     */
    public List<Runnable> bind(Kind record, Value[] row, BooleanSupplier isSound) {
        List<Runnable> tasks = new ArrayList<>();
        for (int i = 0; i < checks.size(); i++) {
            int check = i;
            Kind kind = checks.get(check).kind();
            if (kind.record().equals(record)) {
                tasks.add(new ItemLoop(row, kind.listSlotsBelow(record), () -> start(check, row, isSound))::run);
            }
        }
        return tasks;
    }

    private void start(int check, Value[] row, BooleanSupplier isSound) {
        Equality equality = checks.get(check);
        if (row[equality.markSlot()].isNull()) {
            return;
        }
        if (equality.totalsSlot() >= 0 && row[equality.totalsSlot()].attached() instanceof Totals totals) {
            List<Value> values = new ArrayList<>(equality.slots().size());
            equality.slots().forEach(slot -> values.add(row[slot].detached()));
            totals.await(new Waiting(check, values));
        } else {
            equality.slots().forEach(slot -> slots[slot].set(row[slot]));
            finish(check, isSound.getAsBoolean());
        }
    }

    /** Finishes the checks that waited for these totals. */
    public void finish(Totals whole) {
        for (Waiting waiting : whole.waiting()) {
            List<Integer> places = checks.get(waiting.check).slots();
            for (int i = 0; i < places.size(); i++) {
                slots[places.get(i)].set(waiting.values.get(i));
            }
            finish(waiting.check, true);
        }
        whole.waiting().clear();
    }

    private void finish(int check, boolean mustBeDone) {
        Equality equality = checks.get(check);
        Value stated = slots[equality.stated().slot()];
        String obstacle = "a value that it needs could not be read";
        try {
            Value wanted = expected[check].get();
            if (!stated.isFaulty() && !wanted.isFaulty()) {
                if (!holds(equality, stated, wanted)) {
                    report(
                            equality,
                            stated,
                            "is " + shown(equality.stated().type(), stated) + ", but " + equality.text() + " is "
                                    + shown(equality.expected().typeOrText(), wanted)
                                    + ". Look for a missing, added or changed record, or have the file sent again.");
                }
                return;
            }
        } catch (EvaluationFault fault) {
            obstacle = fault.getMessage();
        }
        if (mustBeDone) {
            report(
                    equality,
                    stated,
                    "cannot be checked against " + equality.text() + ", because " + obstacle
                            + ". Correct that, and import the whole file again.");
        }
    }

    private boolean holds(Equality equality, Value stated, Value wanted) {
        Type type = equality.stated().type();
        Value mark = slots[equality.markSlot()];
        return ValueOrder.areEqual(type, stated, wanted)
                || (type.isNumber()
                        && stated.isPresent()
                        && wanted.isPresent()
                        && mark.isPresent()
                        && mark.attached() instanceof Sheet sheet
                        && sheet.isSameSum(stated.decimal(), wanted.decimal()));
    }

    private static String shown(Type type, Value value) {
        return value.isPresent() ? ValueText.excerpt(type, value) : "empty";
    }

    private void report(Equality equality, Value stated, String predicate) {
        Value mark = slots[equality.markSlot()];
        String name = equality.stated().name();
        mismatches.add(
                equality.rank(),
                new ImportError(
                        mark.isPresent() && mark.attached() instanceof Sheet sheet ? sheet.name() : null,
                        (mark.isPresent() ? mark : slots[equality.kind().line().slot()]).number(),
                        null,
                        name,
                        stated.isPresent() ? shown(equality.stated().type(), stated) : null,
                        Stage.PARSE,
                        ErrorCode.TOTAL_MISMATCH,
                        equality.kind().name() + "." + name + " " + predicate));
    }
}
