package org.feedmill.config;

import org.feedmill.ErrorCode;
import org.feedmill.ImportError;
import org.feedmill.Stage;
import org.jspecify.annotations.Nullable;

/** Ends the reading of a file that cannot be delivered. It never leaves the engine, which makes it a verdict. */
public final class Refusal extends RuntimeException {
    private final ImportError error;
    private final transient @Nullable Sheet sheet;

    private Refusal(ImportError error, @Nullable Sheet sheet) {
        super(error.message(), null, false, false);
        this.error = error;
        this.sheet = sheet;
    }

    public Refusal(ImportError error) {
        this(error, null);
    }

    public Refusal(long line, Stage stage, ErrorCode code, String message) {
        this(ImportError.of(line, stage, code, message));
    }

    /** A file whose bytes cannot be opened or read to their end. */
    public static Refusal badFile(String message) {
        return new Refusal(0, Stage.TOKENIZE, ErrorCode.BAD_FILE, message);
    }

    public ImportError error() {
        return error;
    }

    /** The same refusal in this sheet, unless it already has one. */
    public Refusal in(Sheet where) {
        return sheet != null ? this : new Refusal(error.inTable(where.name()), where);
    }

    /** As {@link #in}, unless it is about the whole file. */
    public Refusal withLineIn(Sheet where) {
        return error.line() == 0 ? this : in(where);
    }

    /** The {@link Sheet#place} of its line, or a place past all lines. */
    public long place() {
        return error.line() == 0 ? Long.MAX_VALUE : (sheet == null ? Sheet.NONE : sheet).place(error.line());
    }
}
