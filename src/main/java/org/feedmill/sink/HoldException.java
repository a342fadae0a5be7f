package org.feedmill.sink;

import java.io.IOException;

/** A fault that another try would not mend, or an outcome that nobody can tell. The import waits for a user. */
public final class HoldException extends IOException {
    public HoldException(String message) {
        super(message);
    }

    /** {@code target} cannot tell whether it has the import, for this reason. */
    public static HoldException unknownOutcome(String target, String reason) {
        return new HoldException("It is not known whether " + target + " has it, as " + reason
                + ". Look there, and replay it with --delivered or with --again.");
    }
}
