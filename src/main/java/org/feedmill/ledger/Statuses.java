package org.feedmill.ledger;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.feedmill.Status;

/** The word that users see for where an import stands. */
public final class Statuses {
    private Statuses() {}

    /** An archive whose entries have different verdicts is {@code partial}, unless it has lost no row. */
    public static String of(Import row, List<Verdict> verdicts) {
        if (row.step() == Step.GIVEN_UP) {
            return "given-up";
        }
        if (row.step() != Step.DONE) {
            return row.isHeld() ? "held" : row.isRunning() ? "running" : "waiting";
        }
        return verdictOf(verdicts).label();
    }

    public static String of(Handover handover) {
        return switch (handover.state()) {
            case BEGUN -> "not delivered";
            case PREPARED -> "perhaps delivered; the next try finds out";
            case DOUBTED -> "unknown";
            case DONE -> "delivered";
        };
    }

    public static Status verdictOf(List<Verdict> verdicts) {
        Set<Status> all = verdicts.stream().map(Verdict::status).collect(Collectors.toSet());
        if (all.size() == 1) {
            return all.iterator().next();
        }
        return all.contains(Status.PARTIAL) || all.contains(Status.REFUSED) ? Status.PARTIAL : Status.DELIVERED;
    }
}
