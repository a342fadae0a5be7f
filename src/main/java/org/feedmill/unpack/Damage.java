package org.feedmill.unpack;

import java.io.EOFException;
import java.nio.channels.ClosedChannelException;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.FeedmillException;
import org.feedmill.config.Refusal;

/** Words what a library has found wrong with a file's bytes. */
public final class Damage {
    private static final int LONGEST_DETAIL = 160;

    private Damage() {}

    /** The refusal of the damaged thing; or the fault itself, if it is Feedmill's own and so has been worded already. */
    public static RuntimeException of(String thing, Exception fault) {
        Throwable root = fault;
        for (Throwable cause = fault; cause != null; cause = cause.getCause()) {
            if (cause instanceof Refusal || cause instanceof FeedmillException) {
                return (RuntimeException) cause;
            }
            if (cause instanceof ClosedChannelException interrupted) {
                return new FeedmillException(FeedmillException.Kind.SOURCE, "The reading was interrupted", interrupted);
            }
            root = cause;
        }
        String detail =
                Objects.toString(root.getMessage(), "").lines().findFirst().orElse("");
        return of(
                thing,
                root instanceof EOFException ? "it ends too early" : StringUtils.abbreviate(detail, LONGEST_DETAIL));
    }

    public static Refusal of(String thing, String detail) {
        return Refusal.badFile(thing + " is damaged or cut short" + (detail.isBlank() ? "" : " (" + detail + ")")
                + ". Have the file sent again.");
    }
}
