package org.feedmill.store;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a folder. It is unequal to an earlier look at it if it has been written to or replaced.
 *
 * @param identity what tells it from a file that took its name, where the system has that
 */
public record Listed(
        String name,
        Kind kind,
        long size,
        Instant modified,
        @Nullable Object identity) {

    /** Links are never followed: through one, a sender could have any file of the machine imported. */
    public enum Kind {
        FILE,
        FOLDER,
        LINK_OR_DEVICE
    }

    public boolean isFile() {
        return kind == Kind.FILE;
    }

    public boolean isHidden() {
        return name.startsWith(".");
    }

    /** Its size and time, as every machine sees them. */
    public String version() {
        return size + "@" + modified;
    }
}
