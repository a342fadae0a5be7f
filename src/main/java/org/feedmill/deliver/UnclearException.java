package org.feedmill.deliver;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A fault that may be the target's or the file's. Later files wait behind the import, but only for so many tries. */
public final class UnclearException extends IOException {
    private final int mostTries;

    public UnclearException(String message, @Nullable Throwable cause) {
        this(message, cause, Attempts.MOST_FAULTS);
    }

    public UnclearException(String message, @Nullable Throwable cause, int mostTries) {
        super(message, cause);
        this.mostTries = mostTries;
    }

    int mostTries() {
        return mostTries;
    }
}
