package org.feedmill.deliver;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.feedmill.engine.ImportIds;
import org.feedmill.ledger.Import;
import org.feedmill.ledger.LedgerSettings;
import org.feedmill.ledger.Step;
import org.feedmill.store.Listed;
import org.feedmill.store.LocalStore;
import org.feedmill.store.Store;

/** Where a feed's inputs wait, in {@code .work/ID/}, and are kept, in {@code .done/ID/} or {@code .refused/ID/}. */
public final class Custody implements Closeable {
    static final String WORK = ".work";
    private static final String DONE = ".done";
    private static final String REFUSED = ".refused";
    private static final String UNFINISHED_COPY = ".tmp";

    private final Store store;
    private final boolean holdsCopies;

    private Custody(Store store, boolean holdsCopies) {
        this.store = store;
        this.holdsCopies = holdsCopies;
    }

    /** In the inbox itself, where every instance finds them. */
    public static Custody inInbox(Store inbox) {
        return new Custody(inbox, false);
    }

    /** In this instance's own folder, for inputs that cannot be moved: messages, and the files of a read-only server. */
    public static Custody ofCopies(LedgerSettings settings, String feed) {
        return new Custody(new LocalStore(settings.home().resolve("inputs").resolve(feed)), true);
    }

    boolean holdsCopies() {
        return holdsCopies;
    }

    boolean isLocal() {
        return store.isLocal();
    }

    static String folder(String importId) {
        return Store.join(WORK, importId);
    }

    static String path(String importId, String name) {
        return Store.join(folder(importId), name);
    }

    String describe(Import row) {
        return store.describe(path(row.id(), row.file()));
    }

    /** Begins to claim up to so many files. */
    public Claims claims(int most) {
        return new Claims(this, store, most);
    }

    /** Removes a folder that no input has reached, and puts back the marker in it. */
    void undoClaim(String importId) throws IOException {
        List<Listed> entries = store.listIfThere(folder(importId));
        if (entries.stream().allMatch(Listed::isHidden)) {
            for (Listed hidden : entries) {
                String marker = hidden.name().substring(1);
                if (marker.endsWith(UNFINISHED_COPY) || store.find(marker).isPresent()) {
                    store.delete(path(importId, hidden.name()));
                } else {
                    store.rename(path(importId, hidden.name()), marker);
                }
            }
            store.deleteIfEmpty(folder(importId));
        }
    }

    /** Stores a copy of a local file as an import's input. */
    void keep(String importId, String name, Path local, boolean mayShare) throws IOException {
        String draft = path(importId, "." + UUID.randomUUID() + UNFINISHED_COPY);
        store.makeFolder(folder(importId));
        try {
            store.put(local, draft, mayShare);
            store.sync(List.of(draft));
            if (!store.rename(draft, path(importId, name))) {
                throw new NoSuchFileException(store.describe(draft));
            }
        } finally {
            store.delete(draft);
        }
        store.sync(List.of(folder(importId)));
    }

    /** Stores the results that are kept beside their inputs. Nobody reads one before it is archived, so a later try may replace it. */
    void keepBeside(Collection<Consignment> consignments) throws IOException {
        Set<String> written = new LinkedHashSet<>();
        for (Consignment consignment : consignments) {
            for (Map.Entry<String, Path> result : consignment.kept().entrySet()) {
                String path = path(consignment.importId(), result.getKey());
                store.delete(path);
                store.put(result.getValue(), path, false);
                written.addAll(List.of(path, folder(consignment.importId())));
            }
        }
        store.sync(written);
    }

    /** The ids that have a folder in {@code .work}, oldest first. */
    List<String> waiting() throws IOException {
        return store.listIfThere(WORK).stream()
                .map(Listed::name)
                .filter(ImportIds::isId)
                .sorted()
                .toList();
    }

    Optional<Listed> findFolder(String importId) throws IOException {
        return store.find(folder(importId));
    }

    /** The input in a folder that the ledger does not know. Results beside it have the id in their names. */
    Optional<Listed> findUnrecorded(String importId) throws IOException {
        return store.listIfThere(folder(importId)).stream()
                .filter(entry -> !entry.isHidden())
                .min(Comparator.comparing(entry -> entry.name().contains("." + importId)));
    }

    Optional<Listed> findInput(Import row) throws IOException {
        return store.find(path(row.id(), row.file()));
    }

    /** Whether the import still needs its input, and that is a copy which another instance has. */
    boolean lacks(Import row) throws IOException {
        return holdsCopies
                && row.step().isBefore(Step.PUBLISHED)
                && findInput(row).isEmpty();
    }

    Path fetch(Import row, Path copy) throws IOException {
        return store.fetch(path(row.id(), row.file()), copy);
    }

    /** The input of a finished import, unless somebody has removed it. */
    Optional<Path> fetchKept(Import row, Path copy) throws IOException {
        for (String archive : List.of(DONE, REFUSED)) {
            String path = String.join("/", archive, row.id(), row.file());
            if (store.find(path).filter(Listed::isFile).isPresent()) {
                return Optional.of(store.fetch(path, copy));
            }
        }
        return Optional.empty();
    }

    /** The paths of the results that are kept beside an input. */
    List<String> results(Import row) throws IOException {
        // In the order in which the folder moves, so that it cannot slip through.
        for (String place : List.of(WORK, DONE, REFUSED)) {
            String folder = Store.join(place, row.id());
            List<Listed> entries = store.listIfThere(folder);
            if (!entries.isEmpty()) {
                return entries.stream()
                        .filter(entry -> entry.isFile() && !entry.name().equals(row.file()))
                        .map(entry -> Store.join(folder, entry.name()))
                        .toList();
            }
        }
        return List.of();
    }

    Path fetch(String result, Path copy) throws IOException {
        return store.fetch(result, copy);
    }

    /** Moves these imports' folders to where they are kept, unless that has been done. */
    void archive(List<String> importIds, boolean areRefused) throws IOException {
        String archive = archive(areRefused);
        store.makeFolder(archive);
        for (String id : importIds) {
            String kept = Store.join(archive, id);
            if (store.find(kept).isEmpty()) {
                store.rename(folder(id), kept);
            } else if (holdsCopies) {
                discard(id);
            }
        }
        store.sync(List.of(archive));
    }

    private static String archive(boolean ofRefused) {
        return ofRefused ? REFUSED : DONE;
    }

    String describeArchived(String importId, boolean isRefused) {
        return store.describe(Store.join(archive(isRefused), importId));
    }

    /** Deletes an import's folder, whose input is a copy or has gone. */
    void discard(String importId) throws IOException {
        store.deleteFolder(folder(importId));
    }

    @Override
    public void close() throws IOException {
        store.close();
    }
}
