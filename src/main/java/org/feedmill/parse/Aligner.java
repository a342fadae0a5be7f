package org.feedmill.parse;

import java.util.List;
import java.util.stream.Stream;
import org.feedmill.tree.Aggregates;
import org.feedmill.tree.Kind;
import org.feedmill.tree.Tree;
import org.jspecify.annotations.Nullable;

/**
 * Lets a batch end where a record does, if rules read totals of what is in that record. Its worker then sees all of it, and
 * the file needs no pass of its own for those totals.
 */
final class Aligner {
    private final Aggregates ofRules;
    private final boolean isOfUse;

    Aligner(Tree tree) {
        this.ofRules = tree.aggregates(Aggregates.Purpose.RULES);
        // No batch holds the whole file.
        this.isOfUse = !ofRules.isEmpty() && ofRules.totalsSlot(tree.file()) < 0;
    }

    /** The outermost of these records that is open and has such totals, or null. */
    @Nullable
    Kind unfinished(List<Batch.Context> context) {
        for (int i = 0; isOfUse && i < context.size(); i++) {
            Kind kind = context.get(i).layout().kind();
            if (context.get(i).isOpen() && ofRules.totalsSlot(kind) >= 0) {
                return kind;
            }
        }
        return null;
    }

    /** Moves the rest of an unfinished record back into the batch before, unless it outlasts the next one too. */
    void align(Batch before, Batch next) {
        Kind record = unfinished(next.context());
        if (record == null || before.skippedAfter().total() > 0) {
            return;
        }
        int rest = 0;
        while (rest < next.rows()
                && (next.skipReason(rest) != null || next.layout(rest).kind().depth() > record.depth())) {
            rest++;
        }
        if (rest < next.rows() || next.endsFile()) {
            before.finish(record, next, rest);
            next.setContext(next.context().stream()
                    .flatMap(earlier -> afterClosing(record, earlier))
                    .toList());
        }
    }

    private static Stream<Batch.Context> afterClosing(Kind record, Batch.Context earlier) {
        Kind kind = earlier.layout().kind();
        if (kind.equals(record) && kind.isSingle()) {
            return Stream.of(
                    new Batch.Context(earlier.layout(), earlier.raw(), earlier.index(), earlier.ordinal(), false));
        }
        return kind.isWithin(record) ? Stream.empty() : Stream.of(earlier);
    }
}
