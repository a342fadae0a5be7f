package org.feedmill.camel;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.apache.camel.Endpoint;
import org.apache.camel.spi.Metadata;
import org.apache.camel.support.DefaultComponent;
import org.apache.commons.io.IOUtils;
import org.feedmill.FeedmillException;
import org.feedmill.Stage;
import org.feedmill.config.Names;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.deliver.Custody;
import org.feedmill.deliver.Feed;
import org.feedmill.deliver.FeedListener;
import org.feedmill.deliver.Recipe;
import org.feedmill.deliver.Secrets;
import org.feedmill.deliver.Source;
import org.feedmill.ledger.Instance;
import org.feedmill.ledger.LedgerException;
import org.feedmill.ledger.LedgerSettings;
import org.jspecify.annotations.Nullable;

/** The {@code feedmill:} endpoints. It has the ledger that they, and the feeds of the same context, share. */
public final class FeedmillComponent extends DefaultComponent {
    static final String SCHEME = "feedmill";
    private static final List<String> NAMES = List.of("import", "tokenize", "parse", "convert");

    @Metadata(security = "secret", description = "The URL of a PostgreSQL ledger. The default is the embedded one.")
    private String ledger = "";

    @Metadata(defaultValue = "data", description = "The folder for the embedded ledger, the spool and the kept inputs.")
    private String data = "";

    @Metadata(
            defaultValue = "30s",
            description = "The silence after which other instances take over this one's imports.")
    private String lease = "";

    private final Secrets secrets = new Secrets();
    private final Map<String, Feed> feeds = new ConcurrentHashMap<>();
    private Function<String, FeedListener> listeners = LoggingListener::new;
    private @Nullable LedgerSettings settings;
    private @Nullable Instance instance;

    public void setLedger(String url) {
        ledger = url;
    }

    public void setData(String folder) {
        data = folder;
    }

    public void setLease(String time) {
        lease = time;
    }

    /** Takes the runner's settings in place of the options. */
    void configure(LedgerSettings fromFile, Function<String, FeedListener> listenerOfFeed) {
        settings = fromFile;
        listeners = listenerOfFeed;
    }

    @Override
    protected Endpoint createEndpoint(String uri, String remaining, Map<String, Object> parameters) throws Exception {
        if (!NAMES.contains(remaining)) {
            throw new FeedmillException(FeedmillException.Kind.TEMPLATE, Names.unknown("endpoint", remaining, NAMES));
        }
        Endpoint endpoint = remaining.equals("import")
                ? new ImportEndpoint(uri, this, parameters)
                : new StageEndpoint(uri, this, Stage.valueOf(remaining.toUpperCase(Locale.ROOT)));
        setProperties(endpoint, parameters);
        return endpoint;
    }

    Secrets secrets() {
        return secrets;
    }

    Collection<Feed> feeds() {
        return feeds.values();
    }

    /** Joins the ledger on first use, so that the stage endpoints need none. */
    synchronized Instance instance() {
        if (instance == null) {
            LedgerSettings chosen = settings != null ? settings : fromOptions();
            try {
                instance = new Instance(chosen);
            } catch (IOException e) {
                throw new FeedmillException(FeedmillException.Kind.TARGET, "Cannot write in " + chosen.home(), e);
            } catch (LedgerException e) {
                throw new FeedmillException(
                        FeedmillException.Kind.TARGET, secrets.hide(String.valueOf(e.getMessage())));
            }
        }
        return instance;
    }

    private LedgerSettings fromOptions() {
        Section options = Section.empty()
                .with(Setting.of(SCHEME, "ledger", ledger))
                .with(Setting.of(SCHEME, "data", data))
                .with(Setting.of(SCHEME, "lease", lease));
        return Settings.read(options, getCamelContext(), secrets);
    }

    synchronized Feed open(Recipe recipe, Source source, Custody custody) {
        if (feeds.containsKey(recipe.name())) {
            throw new FeedmillException(
                    FeedmillException.Kind.TEMPLATE,
                    "Two feeds or feedmill:import endpoints are named " + recipe.name() + ". Rename one.");
        }
        Feed feed = new Feed(recipe, source, custody, instance(), secrets, listeners.apply(recipe.name()));
        feeds.put(recipe.name(), feed);
        return feed;
    }

    void close(Feed feed) throws IOException {
        if (feeds.remove(feed.recipe().name(), feed)) {
            feed.close();
        }
    }

    @Override
    protected void doStop() throws Exception {
        release();
    }

    /** Closes the feeds, and leaves the ledger. */
    void release() throws IOException {
        feeds.values().forEach(feed -> feed.stop().ask());
        List<Closeable> open = new ArrayList<>();
        feeds.values().forEach(feed -> open.add(() -> close(feed)));
        synchronized (this) {
            if (instance != null) {
                open.add(instance::close);
                instance = null;
            }
        }
        IOUtils.close(open.toArray(Closeable[]::new));
    }
}
