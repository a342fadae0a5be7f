package org.feedmill.deliver;

import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.lang3.ThreadUtils;
import org.feedmill.FeedmillException;
import org.feedmill.engine.FileStamps;
import org.jspecify.annotations.Nullable;

/** A feed's templates as their files now have them, with the targets of their datasets. A change that is wrong is not taken. */
public final class LiveTemplates {
    /** A file that is half saved may be a valid template, so it must rest for this long. */
    private static final Duration REST = Duration.ofMillis(500);

    /** A wrong template may lack just a file that it names, which is not watched yet. */
    private static final Duration RETRY = Duration.ofSeconds(5);

    private record Version(Templates templates, Routing routing) {}

    private final Supplier<Templates> loader;
    private final Function<Templates, Routing> router;
    private volatile Version version;
    private volatile @Nullable String mistake;
    private List<Object> stamps;
    private Instant loaded = Instant.now();

    /** Loads them. Both functions throw a {@code FeedmillException} for a mistake. */
    public LiveTemplates(Supplier<Templates> loader, Function<Templates, Routing> router) {
        this.loader = loader;
        this.router = router;
        this.version = load();
        this.stamps = stampsUnlessChangedSince(loaded);
    }

    private Version load() {
        Templates templates = loader.get();
        return new Version(templates, router.apply(templates));
    }

    Templates templates() {
        return version.templates;
    }

    Routing routing() {
        return version.routing;
    }

    /** What is wrong with the files, while the feed goes on with an earlier version. */
    Optional<String> mistake() {
        return Optional.ofNullable(mistake);
    }

    /** Takes up any change. It is for the thread whose turn it is at the feed, between two conversions. */
    void refresh(FeedListener listener) {
        List<Object> now = stamps();
        if (now.equals(stamps) && (mistake == null || Instant.now().isBefore(loaded.plus(RETRY)))) {
            return;
        }
        if (!now.equals(stamps)) {
            ThreadUtils.sleepQuietly(REST);
            if (!stamps().equals(now)) {
                return;
            }
        }
        loaded = Instant.now();
        try {
            take(load(), listener);
        } catch (FeedmillException wrong) {
            String told = "The template has changed and is wrong, so the feed keeps the one that it had: "
                    + wrong.getMessage();
            if (!told.equals(mistake)) {
                listener.failed(told);
            }
            mistake = told;
        }
        stamps = stampsUnlessChangedSince(loaded);
    }

    private void take(Version next, FeedListener listener) {
        if (mistake != null || !next.templates.hashes().equals(templates().hashes())) {
            listener.note("Has taken up its changed template");
        }
        version = next;
        mistake = null;
    }

    /** A file that was saved while it was being loaded must count as changed. */
    private List<Object> stampsUnlessChangedSince(Instant start) {
        List<Object> now = stamps();
        boolean hasChanged = now.stream()
                .anyMatch(it -> it instanceof FileTime time
                        && time.toInstant().isAfter(start)
                        && !time.toInstant().isAfter(Instant.now()));
        return hasChanged ? List.of() : now;
    }

    private List<Object> stamps() {
        List<Object> all = new ArrayList<>();
        for (Path file : templates().files()) {
            try {
                all.addAll(new TreeMap<>(FileStamps.of(file)).values());
            } catch (IOException absent) {
                all.add(file);
            }
        }
        return all;
    }
}
