package org.feedmill.sink;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A fault that may be the target's or the file's. Later files wait behind the import, but only for so many tries. */
public final class UnclearException extends IOException {
    /** These take about five minutes. */
    public static final int USUAL_TRIES = 10;

    private final int mostTries;

    public UnclearException(String message, @Nullable Throwable cause) {
        this(message, cause, USUAL_TRIES);
    }

    public UnclearException(String message, @Nullable Throwable cause, int mostTries) {
        super(message, cause);
        this.mostTries = mostTries;
    }

    public int mostTries() {
        return mostTries;
    }
}
