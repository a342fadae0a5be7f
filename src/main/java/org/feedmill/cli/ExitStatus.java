package org.feedmill.cli;

import org.feedmill.FeedmillException;
import org.feedmill.Status;

/** What the process ends with. They are in order of precedence, for a command that has several files. */
enum ExitStatus {
    FAULT(1),
    WRONG_CALL(2),
    REFUSED(4),
    PARTIAL(3),
    DELIVERED(0);

    private final int code;

    ExitStatus(int code) {
        this.code = code;
    }

    static ExitStatus of(Status status) {
        return switch (status) {
            case DELIVERED, DUPLICATE -> DELIVERED;
            case PARTIAL -> PARTIAL;
            case REFUSED -> REFUSED;
        };
    }

    static ExitStatus of(FeedmillException fault) {
        return fault.kind() == FeedmillException.Kind.TEMPLATE ? WRONG_CALL : FAULT;
    }

    ExitStatus or(ExitStatus other) {
        return compareTo(other) <= 0 ? this : other;
    }

    int code() {
        return code;
    }
}
