package org.feedmill.shape;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.function.LongFunction;
import org.feedmill.ErrorCode;
import org.feedmill.Stage;
import org.feedmill.config.Refusal;
import org.feedmill.expression.EvaluationFault;
import org.feedmill.expression.Evaluator;
import org.feedmill.expression.Expression;
import org.feedmill.spill.RowStore;
import org.feedmill.spill.SpillSpace;
import org.feedmill.value.Value;
import org.feedmill.write.Document;
import org.jspecify.annotations.Nullable;

/** One walk through a shape: its slots, and the row that a fault is laid to. */
final class Run {

    private static final int STEPS_IN_BEAT = 1 << 16;
    private static final int MANY_ROUNDS = 100;
    private static final Value NULL = new Value();

    /** Where a row stands in the file. */
    record Origin(long ordinal, long line) {}

    private final Material material;
    private final Map<Shelf, Document> documents;
    private final Value[] row;
    private final Map<RowLevel, LongFunction<Origin>> origins = new HashMap<>();
    private @Nullable RowLevel atHand;
    private final @Nullable Runnable deferral;
    private long aggregatesRead;
    private int steps;
    private boolean hasRejected;

    /**
     * An expression that has read an aggregate may fail just for a row that is itself rejected. With a deferral, such a fault
     * only runs that.
     */
    Run(Vocabulary words, Map<Shelf, Document> documents, Material material, @Nullable Runnable deferral) {
        this.deferral = deferral;
        this.material = material;
        this.documents = documents;
        this.row = Value.row(words.slots.count());
        row[words.runSlot].attach(this);
        words.fileValues.forEach((name, value) ->
                row[value.field().slot()].set(material.fileValues().getOrDefault(name, NULL)));
    }

    static Run in(Value slot) {
        return (Run) requireNonNull(slot.attached());
    }

    Value[] row() {
        return row;
    }

    SpillSpace space() {
        return material.space();
    }

    Material material() {
        return material;
    }

    RowStore store(Shelf shelf) {
        return material.stores().apply(requireNonNull(documents.get(shelf)));
    }

    void step() {
        if (++steps == STEPS_IN_BEAT) {
            steps = 0;
            material.heartbeat().run();
        }
    }

    /** Whether so many looks at a level's rows mean that it goes through them all again and again. */
    boolean isManyRounds(long looks, RowLevel level) {
        return looks > MANY_ROUNDS * store(level.shelf).addresses().size();
    }

    void noteAggregate() {
        aggregatesRead++;
    }

    /** The innermost level of the file's rows, if it is inside one. */
    @Nullable
    RowLevel atHand() {
        return atHand;
    }

    void setAtHand(@Nullable RowLevel level) {
        atHand = level;
    }

    /** That of the row at hand, or of its group's first row. */
    @Nullable
    Origin origin() {
        return atHand == null ? null : origin(atHand, atHand.cursor.address(this));
    }

    Origin origin(RowLevel level, long address) {
        return origins.computeIfAbsent(level, it -> it.origins(this)).apply(address);
    }

    /** An expression that gives null in place of a fault, and rejects the row at hand for that. */
    Evaluator guarded(Expression expression, String text) {
        Evaluator evaluator = expression.bind(row);
        return () -> {
            long before = aggregatesRead;
            try {
                return evaluator.get();
            } catch (EvaluationFault fault) {
                if (deferral != null && aggregatesRead != before) {
                    hasRejected = true;
                    deferral.run();
                } else {
                    reject(text, fault);
                }
                return NULL;
            }
        };
    }

    void reject(String text, EvaluationFault fault) {
        reject(
                ErrorCode.BAD_VALUE,
                "Expected the shape's \"" + text + "\" to have a value, but " + fault.getMessage()
                        + ". Correct the data, or guard the expression with if.");
    }

    /** Rejects the row or the group at hand. Outside any, it refuses the file. */
    void reject(ErrorCode code, String message) {
        RowLevel level = atHand;
        if (level == null) {
            throw new Refusal(0, Stage.OUTPUT, code, message);
        }
        hasRejected = true;
        String told = level.isGroup() ? "In this row's group: " + message : message;
        level.forEachAtHand(
                this,
                address -> material.rejections().add(origin(level, address).ordinal(), code, null, null, told));
    }

    /** If so, the document will be made again without those rows. */
    boolean hasRejected() {
        return hasRejected;
    }
}
