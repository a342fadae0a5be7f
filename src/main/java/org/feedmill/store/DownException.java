package org.feedmill.store;

import java.io.IOException;
import java.net.UnknownHostException;
import java.util.Objects;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.feedmill.FeedmillException;
import org.jspecify.annotations.Nullable;

/** A server or folder cannot be used for now, whatever the file. */
public final class DownException extends IOException {
    public DownException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** Says what is down, and then the deepest reason. */
    public static DownException of(String thing, Throwable cause) {
        return cause instanceof DownException down
                ? down
                : new DownException(thing + " is down: " + reason(cause), cause);
    }

    /** What went wrong at the bottom of a fault, in plain words. */
    public static String reason(Throwable fault) {
        Throwable root = ExceptionUtils.getRootCause(fault);
        if (root instanceof UnknownHostException) {
            return "there is no host " + root.getMessage();
        }
        return root instanceof IOException system
                ? FeedmillException.reason(system)
                : Objects.toString(root.getMessage(), root.getClass().getSimpleName());
    }
}
