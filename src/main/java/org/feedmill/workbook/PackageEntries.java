package org.feedmill.workbook;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.poi.openxml4j.util.ZipEntrySource;
import org.feedmill.config.Limits;
import org.feedmill.unpack.Archive;
import org.jspecify.annotations.Nullable;

/**
 * Shows POI a package through Feedmill's own guards. POI's would refuse an honest sheet that repeats itself, and can be
 * changed only for the whole JVM.
 */
final class PackageEntries implements ZipEntrySource {
    /** POI needs only the indexes and the main part. It refuses over 1,000 parts, and can fail on those that it parses. */
    private static final Pattern LISTED =
            Pattern.compile("(?!docprops/|__macosx/)([^/]+/)?(_rels/[^/]*\\.rels|[^/]+\\.(xml|bin))");

    /** POI holds the package's indexes as trees, which take many times their bytes. */
    private static final int GROWTH_OF_AN_INDEX = 8;

    private static final int BYTES_PER_NODE = 200;

    private final Archive zip;
    private final Map<String, ZipArchiveEntry> byName = new HashMap<>();
    private final List<ZipArchiveEntry> listed = new ArrayList<>();

    PackageEntries(Archive zip, Limits limits) throws IOException {
        this.zip = zip;
        List<ZipArchiveEntry> indexes = new ArrayList<>();
        for (ZipArchiveEntry entry : zip.entries()) {
            String name = Archive.path(entry).toLowerCase(Locale.ROOT);
            if (byName.put(name, entry) != null
                    && (name.endsWith(".xml") || name.endsWith(".bin") || name.endsWith(".rels"))) {
                throw new IOException("it has two parts named " + name);
            }
            if (LISTED.matcher(name).matches()) {
                listed.add(entry);
                if (name.endsWith(".rels") || name.startsWith("[")) {
                    indexes.add(entry);
                }
            }
        }
        if (indexes.stream().mapToLong(ZipArchiveEntry::getSize).sum() > limits.held() / GROWTH_OF_AN_INDEX
                || nodesIn(indexes) > limits.held() / BYTES_PER_NODE) {
            throw limits.keepsTooMany("lists of parts");
        }
    }

    /** About the number of their elements and attributes. */
    private long nodesIn(List<ZipArchiveEntry> indexes) throws IOException {
        long nodes = 0;
        for (ZipArchiveEntry index : indexes) {
            try (InputStream in = zip.open(index)) {
                for (byte sign : in.readAllBytes()) {
                    nodes += sign == '<' || sign == '=' ? 1 : 0;
                }
            }
        }
        return nodes;
    }

    /** The part of that name, listed or not, if there is one. */
    @Nullable
    InputStream open(String name) {
        ZipArchiveEntry entry = getEntry(name);
        return entry == null ? null : zip.open(entry);
    }

    @Override
    @SuppressWarnings("JdkObsolete") // POI's interface asks for it.
    public Enumeration<ZipArchiveEntry> getEntries() {
        return Collections.enumeration(listed);
    }

    @Override
    public @Nullable ZipArchiveEntry getEntry(String name) {
        return byName.get(name.toLowerCase(Locale.ROOT));
    }

    @Override
    public InputStream getInputStream(ZipArchiveEntry entry) {
        return zip.open(entry);
    }

    @Override
    public void close() {}

    @Override
    public boolean isClosed() {
        return false;
    }
}
