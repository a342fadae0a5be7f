package org.feedmill.camel;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.apache.camel.Route;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.camel.spi.StreamCachingStrategy;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.feedmill.FeedmillException;
import org.feedmill.config.Section;
import org.feedmill.deliver.Activity;
import org.feedmill.deliver.Custody;
import org.feedmill.deliver.Feed;
import org.feedmill.deliver.FeedListener;
import org.feedmill.deliver.Recipe;
import org.feedmill.deliver.Replay;
import org.feedmill.deliver.Secrets;
import org.feedmill.deliver.Source;
import org.feedmill.ledger.LedgerSettings;
import org.feedmill.store.DownException;

/** Runs what a routes folder holds, in a Camel context of its own. */
public final class Runner implements AutoCloseable {
    /** An exchange that takes longer is cut off, and the next start goes on with its import. */
    private static final int STOP_SECONDS = 7;

    /** Other consumers do not say that they are drained, so it counts as that if they are quiet for so long. */
    private static final Duration QUIET = Duration.ofSeconds(3);

    private static final long LOOK_MILLIS = 10;

    private final DefaultCamelContext camel = new DefaultCamelContext();
    private final FeedmillComponent component = new FeedmillComponent();
    private final RoutesFolder folder;
    private final LedgerSettings settings;
    private final Optional<ConsoleSettings> console;
    private final Function<String, FeedListener> listeners;
    private long started;

    /** Reads the folder's settings. Each feed gets the listener of its name. */
    public Runner(Path routes, Function<String, FeedListener> listeners) {
        this.listeners = listeners;
        this.folder = new RoutesFolder(routes, camel, component.secrets());
        Section shared = Settings.of(routes);
        this.settings = Settings.read(shared, camel, component.secrets());
        this.console = ConsoleSettings.read(shared, camel);
        component.configure(settings, listeners);
        camel.addComponent(FeedmillComponent.SCHEME, component);
        camel.getShutdownStrategy().setTimeout(STOP_SECONDS);
    }

    public LedgerSettings settings() {
        return settings;
    }

    public Secrets secrets() {
        return component.secrets();
    }

    /** Checks every feed and route, and then starts them all. */
    public void start() {
        load();
        folder.off().keySet().forEach(feed -> listeners.apply(feed).note(whyOff(feed)));
        try {
            for (FeedFile file : folder.feeds()) {
                camel.addRoutes(new FeedRoute(file.origin(), open(file), component.instance()));
                listeners.apply(file.recipe().name()).note(file.origin().invitation());
            }
            camel.start();
            started = System.nanoTime();
        } catch (Exception e) {
            throw explain(e);
        }
    }

    private void load() {
        folder.load();
        // With no cache, a second reader of a stream finds it empty. With no spool, the cache is the heap.
        StreamCachingStrategy cache = camel.getStreamCachingStrategy();
        cache.setSpoolEnabled(true);
        cache.setSpoolDirectory(newScratch().toFile());
    }

    private Feed open(FeedFile file) {
        Custody custody = file.origin().custody(settings, file.recipe().name());
        try {
            return component.open(file.recipe(), file.origin().open(custody, settings), custody);
        } catch (IOException e) {
            throw new FeedmillException(
                    FeedmillException.Kind.SOURCE,
                    "Cannot watch " + String.join(", ", file.origin().places()),
                    e);
        }
    }

    private FeedmillException explain(Exception fault) {
        FeedmillException known = ExceptionUtils.throwableOfType(fault, FeedmillException.class);
        if (known != null) {
            return known;
        }
        String reason = fault.getMessage() != null && fault.getMessage().contains("route")
                ? fault.getMessage()
                : DownException.reason(fault);
        // Camel lists unknown options with their values, of which one may be a misspelt password's.
        return new FeedmillException(
                FeedmillException.Kind.TEMPLATE,
                "Cannot start: " + secrets().hide(reason.replaceAll("(?s)(Unknown parameters=\\[\\{\\w*).*", "$1}]")));
    }

    /** Waits until no feed or route has anything to do, and says whether a file is held or keeps failing. */
    public boolean awaitDrained() throws InterruptedException {
        Set<String> rounds =
                folder.feeds().stream().map(file -> file.recipe().name()).collect(Collectors.toSet());
        List<String> others = camel.getRoutes().stream()
                .map(Route::getId)
                .filter(id -> !rounds.contains(id))
                .toList();
        long lastWork = started;
        while (true) {
            List<Activity> feeds =
                    component.feeds().stream().map(Feed::activity).toList();
            for (Activity feed : feeds) {
                lastWork = feed.lastFinish() - lastWork > 0 ? feed.lastFinish() : lastWork;
            }
            if (others.stream().anyMatch(id -> camel.getInflightRepository().size(id) > 0)) {
                lastWork = System.nanoTime();
            }
            long since = lastWork;
            // One feed's results may be another's files.
            if ((others.isEmpty() || System.nanoTime() - since > QUIET.toNanos())
                    && feeds.stream().allMatch(feed -> feed.isDrainedSince(since))) {
                return feeds.stream().anyMatch(Activity::isStuck);
            }
            Thread.sleep(LOOK_MILLIS);
        }
    }

    /** Makes the feeds ready for {@link #replay}. None takes new files, and only the routes that they may send to run. */
    public void startForReplays() {
        load();
        try {
            camel.removeRouteDefinitions(camel.getRouteDefinitions().stream()
                    .filter(route -> !route.getInput().getEndpointUri().startsWith("direct:")
                            || route.toString().contains("feedmill:import"))
                    .toList());
            camel.start();
        } catch (Exception e) {
            throw explain(e);
        }
        for (FeedFile file : folder.feeds()) {
            Recipe own = file.recipe();
            // The user has vouched for the input.
            Recipe atOnce = new Recipe(own.name(), own.live(), own.allowsDuplicates(), Duration.ZERO);
            component.open(atOnce, Source.NONE, file.origin().custody(settings, own.name()));
        }
    }

    /** Throws a {@code FeedmillException} that says why not. */
    public Replay.Result replay(String importId, Replay.Word word) {
        return new Replay(component.instance(), word)
                .run(
                        importId,
                        name -> component.feeds().stream()
                                .filter(it -> it.recipe().name().equals(name))
                                .findFirst(),
                        secrets());
    }

    /** The feeds and {@code feedmill:import} endpoints by name, with those that are off. */
    public List<FeedState> states() {
        Stream<FeedState> on = component.feeds().stream()
                .map(feed -> new FeedState(
                        feed.recipe().name(),
                        secrets()
                                .hide(originOf(feed.recipe().name())
                                        .map(Origin::invitation)
                                        .orElse("Takes its files from a Camel route")),
                        true,
                        feed.activity().faults(),
                        feed.mistake().orElse(null)));
        Stream<FeedState> off =
                folder.off().keySet().stream().map(name -> new FeedState(name, whyOff(name), false, List.of(), null));
        return Stream.concat(on, off)
                .sorted(Comparator.comparing(FeedState::name))
                .toList();
    }

    private String whyOff(String feed) {
        List<String> lacking = folder.off().getOrDefault(feed, List.of());
        return "Off until " + String.join(", ", lacking) + (lacking.size() > 1 ? " are set" : " is set");
    }

    private Optional<Origin> originOf(String feed) {
        return folder.feeds().stream()
                .filter(file -> file.recipe().name().equals(feed))
                .map(FeedFile::origin)
                .findFirst();
    }

    /** A feed's kept inputs, for the caller alone, who closes it. */
    public Custody openCustody(String feed) {
        return originOf(feed)
                .map(origin -> origin.secondCustody(settings, feed))
                .orElseGet(() -> Custody.ofCopies(settings, feed));
    }

    /** A new path for a file or folder, which goes when the runner does. */
    public Path newScratch() {
        return component.instance().newScratch();
    }

    public CamelContext camel() {
        return camel;
    }

    /** Nothing if the console is turned off. */
    public Optional<ConsoleSettings> console() {
        return console;
    }

    /** Takes no new files, gives those under way a few seconds, and leaves the rest to the next start or another instance. */
    @Override
    public synchronized void close() {
        component.feeds().forEach(feed -> feed.stop().ask());
        camel.stop();
        try {
            component.release();
        } catch (IOException e) {
            throw new FeedmillException(FeedmillException.Kind.SOURCE, "Cannot let go of the feeds", e);
        }
    }
}
