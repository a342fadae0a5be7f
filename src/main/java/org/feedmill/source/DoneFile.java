package org.feedmill.source;

import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.store.Listed;

/** The name of the marker with which a sender says that a file is whole. */
public final class DoneFile {
    private static final String NAME = "${file:name}";
    private static final String STEM = "${file:name.noext}";

    private final String before;
    private final String part;
    private final String after;

    private DoneFile(String before, String part, String after) {
        this.before = before;
        this.part = part;
        this.after = after;
    }

    /**
     * Reads a name with one of Camel's two placeholders in it, an ending such as {@code .ok}, or one name for all files.
     *
     * @throws IllegalArgumentException if it is none of these
     */
    public static DoneFile of(String pattern) {
        String whole = pattern.startsWith(".") && !pattern.contains("$") ? NAME + pattern : pattern;
        String part = Stream.of(NAME, STEM).filter(whole::contains).findFirst().orElse("");
        String before = part.isEmpty() ? whole : StringUtils.substringBefore(whole, part);
        String after = whole.substring(before.length() + part.length());
        if (!(before + after).matches("[^/\\\\${}*]+")) {
            throw new IllegalArgumentException("no marker's name");
        }
        return new DoneFile(before, part, after);
    }

    String of(Listed file) {
        String name = file.name();
        return before + (part.isEmpty() ? "" : part.equals(NAME) ? name : FilenameUtils.removeExtension(name)) + after;
    }

    /** Senders on Windows pay no heed to letter case. */
    boolean isMarker(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return part.isEmpty()
                ? name.equalsIgnoreCase(before)
                : lower.startsWith(before.toLowerCase(Locale.ROOT)) && lower.endsWith(after.toLowerCase(Locale.ROOT));
    }
}
