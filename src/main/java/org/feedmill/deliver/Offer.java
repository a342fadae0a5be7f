package org.feedmill.deliver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import org.apache.commons.io.function.IOConsumer;
import org.feedmill.value.Utf8;

/**
 * An input that cannot be moved, and may be offered again after a crash.
 *
 * @param importId the same each time that it is offered
 * @param name any text; it is made fit for a file
 * @param content writes it to a new file, if the feed lacks it
 */
public record Offer(String importId, String name, boolean allowsDuplicate, IOConsumer<Path> content) {
    /** The bytes that a name may have, with room to spare on any file system. */
    private static final int LONGEST_NAME = 240;

    public Offer {
        name = fit(name);
    }

    /** Any text as a name that a file can have. */
    public static String fit(String name) {
        String last = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
        byte[] fit = last.replaceAll("\\p{Cntrl}", "_")
                .replaceFirst("^\\.|^$", "_$0")
                .getBytes(UTF_8);
        return Utf8.string(fit, 0, Utf8.cut(fit, 0, fit.length, LONGEST_NAME));
    }
}
