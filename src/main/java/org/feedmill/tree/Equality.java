package org.feedmill.tree;

import java.util.ArrayList;
import java.util.List;
import org.feedmill.expression.Compiler;
import org.feedmill.expression.Expression;
import org.feedmill.expression.ExpressionText;

/**
 * A column's {@code equals}.
 *
 * @param markSlot holds the column's line if the row has reached the column, and is null if another flow was taken
 * @param rank the column's place among errors
 * @param slots all that the check reads, and then the two that say where it stands
 * @param totalsSlot the slot of the last totals that it has to wait for, or -1
 */
record Equality(
        Kind kind,
        Variable stated,
        Expression expected,
        String text,
        int markSlot,
        int rank,
        List<Integer> slots,
        int totalsSlot) {

    static final int PLACE_SLOTS = 2;

    static Equality compile(ExpressionText source, References references, Variable stated, int markSlot, int rank) {
        Expression expected = new Compiler(source, references).comparedWith(stated.value());
        List<Integer> slots = new ArrayList<>(references.slotsRead());
        slots.addAll(List.of(stated.slot(), markSlot, references.here().line().slot()));
        Kind scope = references.widestScope();
        return new Equality(
                references.here(),
                stated,
                expected,
                source.text(),
                markSlot,
                rank,
                List.copyOf(slots),
                scope == null ? -1 : references.aggregates().totalsSlot(scope));
    }
}
