package org.feedmill.deliver;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.feedmill.engine.ImportIds;
import org.feedmill.store.Store;
import org.jspecify.annotations.Nullable;

/** Claims that share their syncs. They are durable once this is closed, and their ids sort in the order of claiming. */
public final class Claims implements Closeable {
    private final Custody custody;
    private final Store store;
    private final int most;
    private final Deque<String> vacant = new ArrayDeque<>();
    private final List<String> unsynced = new ArrayList<>();

    Claims(Custody custody, Store store, int most) {
        this.custody = custody;
        this.store = store;
        // Other instances remove a folder that stays empty for long, so a server's are made one by one.
        this.most = Math.min(most, store.isLocal() ? Convoys.MOST_FILES : 1);
    }

    /**
     * Moves a file out of the sender's way in one step, so that a new upload under its name is a new file. Its marker goes
     * first: left behind by a crash, that would vouch for the next upload. Gives the import's id, unless the file has gone.
     */
    public Optional<String> claim(String name, @Nullable String marker) throws IOException {
        if (vacant.isEmpty()) {
            makeFolders();
        }
        String id = vacant.remove();
        boolean moved = false;
        try {
            moved = (marker == null || store.rename(marker, Custody.path(id, "." + marker)))
                    && store.rename(name, Custody.path(id, name));
        } finally {
            if (!moved) {
                custody.undoClaim(id);
            }
        }
        if (!moved) {
            return Optional.empty();
        }
        if (marker != null) {
            store.delete(Custody.path(id, "." + marker));
        }
        unsynced.add(Custody.folder(id));
        return Optional.of(id);
    }

    /** A file must not move into a folder that a power cut can take. */
    private void makeFolders() throws IOException {
        List<String> ids = Stream.generate(ImportIds::next).limit(most).sorted().toList();
        store.makeFolder(Custody.WORK);
        store.makeFolders(ids.stream().map(Custody::folder).toList());
        store.sync(List.of(Custody.WORK));
        vacant.addAll(ids);
    }

    /** Makes the claims so far durable. */
    public void sync() throws IOException {
        if (!unsynced.isEmpty()) {
            store.sync(unsynced);
            store.sync(List.of(Store.ROOT));
            unsynced.clear();
        }
    }

    @Override
    public void close() throws IOException {
        sync();
        for (String id : vacant) {
            store.deleteIfEmpty(Custody.folder(id));
        }
    }
}
