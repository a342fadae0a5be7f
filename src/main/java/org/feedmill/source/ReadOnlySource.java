package org.feedmill.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.feedmill.deliver.Feed;
import org.feedmill.deliver.Offer;
import org.feedmill.deliver.Progress;
import org.feedmill.deliver.Source;
import org.feedmill.engine.ImportIds;
import org.feedmill.store.Listed;
import org.feedmill.store.Store;

/** A folder whose files stay where they are. Each version of a file, by its name, size and time, is copied and imported once. */
public final class ReadOnlySource implements Source {
    private final Store folder;
    private final Readiness readiness;

    /** Saves asking the ledger about each old file in each round. */
    private Set<String> finished = Set.of();

    private static final class ChangedException extends IOException {}

    public ReadOnlySource(Store folder, Readiness readiness) {
        this.folder = folder;
        this.readiness = readiness;
    }

    @Override
    public boolean poll(Feed feed) throws IOException {
        Readiness.Survey survey = readiness.survey(folder.list(Store.ROOT));
        Map<String, Progress> offered = new HashMap<>();
        for (Listed file :
                survey.ready().stream().flatMap(batch -> batch.files().stream()).toList()) {
            String id = ImportIds.of(
                    file.modified().toEpochMilli(), List.of(feed.recipe().name(), file.name(), file.version()));
            if (finished.contains(id)) {
                offered.put(id, Progress.FINISHED);
            } else {
                feed.handle(folder.describe(file.name()), () -> offered.put(id, offer(id, file, feed)));
            }
        }
        finished = offered.keySet().stream()
                .filter(id -> offered.get(id) == Progress.FINISHED)
                .collect(Collectors.toSet());
        return survey.anySettling() || offered.containsValue(Progress.PENDING);
    }

    private Progress offer(String id, Listed file, Feed feed) throws IOException {
        try {
            return feed.offer(new Offer(id, file.name(), feed.recipe().allowsDuplicates(), copy -> copy(file, copy)));
        } catch (ChangedException e) {
            return Progress.PENDING;
        }
    }

    private void copy(Listed file, Path copy) throws IOException {
        requireUnchanged(file);
        Path fetched = folder.fetch(file.name(), copy);
        if (!fetched.equals(copy)) {
            Files.copy(fetched, copy);
        }
        requireUnchanged(file);
    }

    private void requireUnchanged(Listed file) throws IOException {
        if (!Readiness.isUnchanged(folder, file)) {
            throw new ChangedException();
        }
    }

    @Override
    public void close() throws IOException {
        folder.close();
    }
}
