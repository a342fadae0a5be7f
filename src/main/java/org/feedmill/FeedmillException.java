package org.feedmill;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;

/** A fault that stops an import from running. Bad data is never one: it is a result. */
public class FeedmillException extends RuntimeException {

    /** What to tell a user whose heap is too small. */
    public static final String OUT_OF_MEMORY = "Out of memory. Give Java more, as in JAVA_OPTS=-Xmx1g.";

    /** What is at fault. */
    public enum Kind {
        /** A template or feed file is wrong or incomplete, or a plug-in that it names has failed. */
        TEMPLATE,
        /** The input cannot be read. */
        SOURCE,
        /** The results cannot be written. */
        TARGET,
        /** A {@link ProgressMonitor} has cancelled the import. */
        CANCEL
    }

    /** What is at fault. */
    private final Kind kind;

    /** The message says where the fault is, and what to do. */
    public FeedmillException(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    /** Says what could not be done, then the system's reason in plain words. */
    public FeedmillException(Kind kind, String failedAction, IOException cause) {
        super(failedAction + ": " + reason(cause), cause);
        this.kind = kind;
    }

    /** What is at fault. */
    public Kind kind() {
        return kind;
    }

    /** A system fault in plain words: some of the JDK's exceptions carry only a path as their message. */
    public static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return cause.getMessage() + " does not exist";
        }
        if (cause instanceof AccessDeniedException) {
            return "no permission for " + cause.getMessage();
        }
        if (cause instanceof FileAlreadyExistsException || cause instanceof NotDirectoryException) {
            return "a file is in the way at " + cause.getMessage();
        }
        return Objects.toString(cause.getMessage(), cause.getClass().getSimpleName());
    }
}
