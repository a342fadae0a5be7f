package org.feedmill.source;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.feedmill.deliver.Settling;
import org.feedmill.store.Listed;
import org.feedmill.store.Store;
import org.jspecify.annotations.Nullable;

/** Tells which files of a folder are whole and wanted. */
public final class Readiness {
    private static final Pattern LEFT_ALONE = Pattern.compile("(?is)(\\.|~\\$).*|.*\\.(tmp|part|filepart|camelLock)");
    private static final Comparator<Listed> ARRIVAL =
            Comparator.comparing(Listed::modified).thenComparing(Listed::name);

    /**
     * Files that are ready, oldest first.
     *
     * @param marker the one that goes with them, as it has no other files
     */
    record Batch(List<Listed> files, @Nullable Listed marker) {}

    /**
     * What a listing holds.
     *
     * @param stale the markers that have long had no file, and must not vouch for the next upload
     * @param anySettling whether other files or markers have only to settle
     */
    record Survey(List<Batch> ready, List<Listed> stale, boolean anySettling) {}

    private final Predicate<String> isWanted;
    private final @Nullable DoneFile doneFile;
    private final boolean removesMarkers;
    private final Settling settling;

    /** A marker that is never removed would vouch for the next upload too, so its files must also settle. */
    public Readiness(Predicate<String> isWanted, @Nullable DoneFile doneFile, boolean removesMarkers, Duration settle) {
        this.isWanted = isWanted;
        this.doneFile = doneFile;
        this.removesMarkers = removesMarkers;
        this.settling = new Settling(settle);
    }

    Survey survey(List<Listed> listing) {
        List<Listed> files = listing.stream()
                .filter(entry -> entry.kind() != Listed.Kind.FOLDER
                        && !isMarker(entry)
                        && !LEFT_ALONE.matcher(entry.name()).matches())
                .toList();
        List<Listed> wanted = files.stream()
                .filter(file -> isWanted.test(file.name()))
                .sorted(ARRIVAL)
                .toList();
        List<Listed> markers = listing.stream().filter(this::isMarker).toList();
        List<Listed> lone = removesMarkers && !markers.isEmpty() ? lone(markers, files) : List.of();
        settling.keepOnly(
                Stream.concat(wanted.stream(), lone.stream()).map(Listed::name).collect(Collectors.toSet()));

        List<Listed> stale = lone.stream().filter(this::hasSettled).toList();
        boolean anySettling = stale.size() < lone.size();
        List<Batch> ready = new ArrayList<>();
        for (Batch all : byMarker(wanted, markers)) {
            List<Listed> whole = all.files.stream()
                    .filter(file -> vouches(all.marker, file) || hasSettled(file))
                    .toList();
            boolean isComplete = whole.size() == all.files.size();
            anySettling |= !isComplete;
            ready.add(new Batch(whole, isComplete ? all.marker : null));
        }
        return new Survey(ready, stale, anySettling);
    }

    private boolean isMarker(Listed entry) {
        return doneFile != null && entry.isFile() && doneFile.isMarker(entry.name());
    }

    private boolean hasSettled(Listed entry) {
        return settling.hasSettled(entry.name(), entry);
    }

    /** A marker says nothing of what was written after it. */
    private boolean vouches(@Nullable Listed marker, Listed file) {
        return removesMarkers && marker != null && !file.modified().isAfter(marker.modified());
    }

    /** The files that this feed leaves to others count too, since their markers are not its own. */
    private List<Listed> lone(List<Listed> markers, List<Listed> files) {
        Set<Listed> used = byMarker(files.stream().filter(Listed::isFile).toList(), markers).stream()
                .flatMap(batch -> Stream.ofNullable(batch.marker))
                .collect(Collectors.toSet());
        return markers.stream().filter(marker -> !used.contains(marker)).toList();
    }

    /** With no {@code doneFile}, each file is on its own. With one, those that lack their marker are left out. */
    private List<Batch> byMarker(List<Listed> files, List<Listed> markers) {
        if (doneFile == null) {
            return files.stream().map(file -> new Batch(List.of(file), null)).toList();
        }
        Map<String, Listed> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        markers.forEach(marker -> byName.put(marker.name(), marker));
        Map<Listed, Batch> batches = new LinkedHashMap<>();
        for (Listed file : files) {
            Listed marker = byName.get(doneFile.of(file));
            if (marker != null) {
                batches.computeIfAbsent(marker, key -> new Batch(new ArrayList<>(), marker))
                        .files
                        .add(file);
            }
        }
        return List.copyOf(batches.values());
    }

    /** Whether a file is still as it was listed. The files before it may have taken long. */
    static boolean isUnchanged(Store store, Listed file) throws IOException {
        return lookAgain(store, file).equals(Optional.of(file));
    }

    /** What now has a listed file's name, if anything has. */
    static Optional<Listed> lookAgain(Store store, Listed file) throws IOException {
        if (!file.isFile()) {
            throw new IOException("it is a link or a device; put the file itself there");
        }
        return store.find(file.name());
    }
}
