package org.feedmill.config;

import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Stage;

/** Ends the reading of a file that cannot be delivered. It never leaves the engine, which makes it a verdict. */
public final class Refusal extends RuntimeException {
    private final ImportError error;

    public Refusal(ImportError error) {
        super(error.message(), null, false, false);
        this.error = error;
    }

    public Refusal(long line, Stage stage, ErrorCode code, String message) {
        this(ImportError.of(line, stage, code, message));
    }

    public ImportError error() {
        return error;
    }
}
