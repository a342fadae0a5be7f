package org.feedmill.source;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.feedmill.FeedmillException;
import org.feedmill.deliver.Claims;
import org.feedmill.deliver.Custody;
import org.feedmill.deliver.Feed;
import org.feedmill.deliver.Source;
import org.feedmill.store.Listed;
import org.feedmill.store.Store;
import org.jspecify.annotations.Nullable;

/** A folder, here or on a server, whose files are moved into its own {@code .work}. */
public final class InboxSource implements Source {
    private final Store inbox;
    private final Custody custody;
    private final Readiness readiness;
    private final @Nullable InboxLock lock;

    public InboxSource(Store inbox, Custody custody, Readiness readiness, @Nullable InboxLock lock) {
        this.inbox = inbox;
        this.custody = custody;
        this.readiness = readiness;
        this.lock = lock;
    }

    @Override
    public void secure() throws IOException {
        if (lock != null) {
            lock.keep();
        }
    }

    @Override
    public boolean poll(Feed feed) throws IOException {
        List<Listed> listing = inbox.list(Store.ROOT);
        Readiness.Survey survey = readiness.survey(listing);
        for (Listed marker : survey.stale()) {
            feed.handle(inbox.describe(marker.name()), () -> {
                if (Readiness.isUnchanged(inbox, marker)) {
                    inbox.delete(marker.name());
                }
            });
        }
        boolean anyChanged = false;
        for (List<Readiness.Batch> convoy : feed.convoys().of(survey.ready(), Readiness.Batch::files)) {
            anyChanged |= !take(convoy, feed);
        }
        return survey.anySettling() || anyChanged;
    }

    /** All files of one marker are claimed before any is imported. False if one has changed. */
    private boolean take(List<Readiness.Batch> convoy, Feed feed) throws IOException {
        Map<String, Listed> claimed = new LinkedHashMap<>();
        boolean isUnchanged = true;
        try (Claims claims = custody.claims(
                convoy.stream().mapToInt(batch -> batch.files().size()).sum())) {
            for (Readiness.Batch batch : convoy) {
                isUnchanged &= claim(batch, feed, claims, claimed);
            }
        }
        feed.admit(claimed);
        return isUnchanged;
    }

    /** Adds the files to those claimed, by id. The marker goes with the last. False if one has changed. */
    private boolean claim(Readiness.Batch batch, Feed feed, Claims claims, Map<String, Listed> claimed)
            throws IOException {
        List<Listed> changed = new ArrayList<>();
        Set<Listed> left = batch.files().stream().filter(Listed::isFile).collect(Collectors.toCollection(HashSet::new));
        for (Listed file : batch.files()) {
            feed.handle(inbox.describe(file.name()), () -> {
                Optional<Listed> now = Readiness.lookAgain(inbox, file);
                if (now.equals(Optional.of(file))) {
                    Listed marker = left.size() == 1 ? batch.marker() : null;
                    if (marker != null && batch.files().size() > 1) {
                        // A power cut must not leave the others in the inbox with no marker.
                        claims.sync();
                    }
                    claim(file, marker, claims).ifPresent(id -> claimed.put(id, file));
                    left.remove(file);
                } else if (now.isEmpty()) {
                    // Another instance has it.
                    left.remove(file);
                } else {
                    changed.add(file);
                }
            });
        }
        return changed.isEmpty();
    }

    private Optional<String> claim(Listed file, @Nullable Listed marker, Claims claims) throws IOException {
        try {
            // One that has been written anew is for later files too.
            return claims.claim(
                    file.name(), marker != null && Readiness.isUnchanged(inbox, marker) ? marker.name() : null);
        } catch (AccessDeniedException e) {
            throw new IOException(
                    FeedmillException.reason(e) + ". If the files must stay where they are, add noop=true to the URI",
                    e);
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(lock);
    }
}
