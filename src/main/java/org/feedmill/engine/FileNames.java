package org.feedmill.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.feedmill.unpack.Archive;
import org.feedmill.value.Utf8;

/** Takes an input's name apart for the names of its results, and tells when two names mean one place. */
public final class FileNames {
    /** This leaves room for an import id and a dataset's name within the 255 bytes that file systems allow. */
    private static final int LONGEST_STEM = 140;

    private static final Pattern PARTS =
            Pattern.compile("(.+?)(?:\\.(?!gz$)([^.]{0,16}))??(?:\\.gz)?", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    private FileNames() {}

    /** The name less its extension and {@code .gz}. */
    public static String stem(String fileName) {
        byte[] stem = parts(fileName).group(1).getBytes(UTF_8);
        return Utf8.string(stem, 0, Utf8.cut(stem, 0, stem.length, LONGEST_STEM));
    }

    /** The stems of an archive's entries, of which some may differ only in their folders. The later ones get a number. */
    static List<String> distinctStems(List<String> fileNames) {
        Set<String> taken = new HashSet<>();
        Map<String, Integer> counts = new HashMap<>();
        List<String> stems = new ArrayList<>();
        for (String fileName : fileNames) {
            String own = stem(fileName);
            String stem = own;
            while (!taken.add(stem.toLowerCase(Locale.ROOT))) {
                stem = own + "-" + (counts.merge(own.toLowerCase(Locale.ROOT), 1, Integer::sum) + 1);
            }
            stems.add(stem);
        }
        return stems;
    }

    /** Follows links where the path exists, so that two names for one place are equal. */
    public static Path located(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            return path.toAbsolutePath().normalize();
        }
    }

    /** A name from a stream or a server may have signs that this machine's file system refuses. */
    static String extension(String fileName) {
        String extension =
                Archive.harmless(Objects.toString(parts(fileName).group(2), "")).stripTrailing();
        return extension.isEmpty() ? "txt" : extension;
    }

    private static Matcher parts(String fileName) {
        Matcher parts = PARTS.matcher(fileName);
        if (!parts.matches()) {
            throw new IllegalArgumentException("A file has no name");
        }
        return parts;
    }
}
