package org.feedmill.ledger;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ledger's row on one input.
 *
 * @param owner the instance that works on it, if that still has its lease
 * @param epoch raised by each try; a write from an earlier one fails
 * @param cause why it is held or waits, or was given up
 * @param strikes the conversions that began and never ended, as the process did
 * @param faults the tries that have failed with nothing down, since it was last held
 * @param inputVersion the size and time that the input had settled at; empty if any will do
 * @param basis what the verdict stands on; empty if there is none yet, or if a user has allowed another
 * @param replayOf the import, or entry of an archive, that this one repeats
 * @param allowsDuplicate whether it goes out even as a duplicate
 */
public record Import(
        String id,
        String feed,
        String file,
        Instant received,
        Step step,
        @Nullable String owner,
        long epoch,
        boolean isHeld,
        @Nullable String cause,
        int strikes,
        int faults,
        String inputVersion,
        String basis,
        @Nullable String replayOf,
        boolean allowsDuplicate) {

    /** Whether an instance is at work on it, with no fault so far. */
    public boolean isRunning() {
        return owner != null && cause == null && !step.isFinal();
    }

    /** Whether a user may count it as delivered, given its handovers. */
    public boolean isInDoubt(List<Handover> handovers) {
        return step == Step.PUBLISHED || handovers.stream().anyMatch(it -> it.state() == Handover.State.DOUBTED);
    }
}
