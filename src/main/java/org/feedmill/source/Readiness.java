package org.feedmill.source;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.feedmill.deliver.Settling;
import org.feedmill.store.Listed;
import org.feedmill.store.Store;
import org.jspecify.annotations.Nullable;

/** Tells which files of a folder are whole and wanted. */
public final class Readiness {
    private static final Pattern LEFT_ALONE = Pattern.compile("(?is)(\\.|~\\$).*|.*\\.(tmp|part|filepart|camelLock)");
    private static final Comparator<Listed> ARRIVAL =
            Comparator.comparing(Listed::modified).thenComparing(Listed::name);

    /** Files that are ready, oldest first, and the marker that vouches for all of them, if any. */
    record Batch(List<Listed> files, @Nullable String marker) {}

    /** The ready files, and whether others have only to settle. */
    record Survey(List<Batch> ready, boolean anySettling) {}

    private final Predicate<String> isWanted;
    private final @Nullable DoneFile doneFile;
    private final Settling settling;

    /** With a marker, a file that can be moved need not settle. */
    public Readiness(Predicate<String> isWanted, @Nullable DoneFile doneFile, Duration settle) {
        this.isWanted = isWanted;
        this.doneFile = doneFile;
        this.settling = new Settling(settle);
    }

    Survey survey(List<Listed> listing) {
        Map<String, String> markers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        List<Listed> files = new ArrayList<>();
        for (Listed entry : listing) {
            if (doneFile != null && entry.isFile() && doneFile.isMarker(entry.name())) {
                markers.put(entry.name(), entry.name());
            } else if (entry.kind() != Listed.Kind.FOLDER
                    && !LEFT_ALONE.matcher(entry.name()).matches()
                    && isWanted.test(entry.name())) {
                files.add(entry);
            }
        }
        files.sort(ARRIVAL);
        settling.keepOnly(files.stream().map(Listed::name).collect(Collectors.toSet()));
        Map<String, Batch> batches = new LinkedHashMap<>();
        boolean anySettling = false;
        for (Listed file : files) {
            String marker = doneFile == null ? null : markers.get(doneFile.of(file));
            if (doneFile != null && marker == null) {
                continue;
            }
            if (settling.hasSettled(file.name(), file)) {
                batches.computeIfAbsent(
                                marker != null ? marker : file.name(), key -> new Batch(new ArrayList<>(), marker))
                        .files
                        .add(file);
            } else {
                anySettling = true;
            }
        }
        return new Survey(List.copyOf(batches.values()), anySettling);
    }

    /** Whether a file is still as it was listed. The files before it may have taken long. */
    static boolean isUnchanged(Store store, Listed file) throws IOException {
        if (!file.isFile()) {
            throw new IOException("it is a link or a device; put the file itself there");
        }
        return store.find(file.name()).equals(Optional.of(file));
    }
}
