package org.feedmill.camel;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import org.apache.camel.Category;
import org.apache.camel.Consumer;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.Producer;
import org.apache.camel.spi.Metadata;
import org.apache.camel.spi.UriEndpoint;
import org.apache.camel.spi.UriParam;
import org.apache.camel.support.DefaultEndpoint;
import org.apache.camel.support.DefaultProducer;
import org.feedmill.config.Setting;
import org.feedmill.deliver.Custody;
import org.feedmill.deliver.Feed;
import org.feedmill.deliver.LiveTemplates;
import org.feedmill.deliver.Recipe;
import org.feedmill.deliver.Routing;
import org.feedmill.deliver.Secrets;
import org.feedmill.deliver.Source;
import org.feedmill.deliver.Templates;
import org.feedmill.engine.FileNames;
import org.feedmill.ledger.Instance;
import org.feedmill.ledger.JdbcUrl;
import org.feedmill.value.Hashes;
import org.jspecify.annotations.Nullable;

/** {@code feedmill:import}: a feed whose files are the bodies that a route sends it. */
@UriEndpoint(
        firstVersion = "0.1.0",
        scheme = FeedmillComponent.SCHEME,
        title = "Feedmill",
        syntax = "feedmill:import",
        producerOnly = true,
        category = Category.TRANSFORMATION)
public final class ImportEndpoint extends DefaultEndpoint {
    private static final String WHERE = "feedmill import";
    private static final Duration PAUSE = Duration.ofMillis(500);
    private static final int NAME_DIGITS = 6;

    private final FeedmillComponent component;

    @UriParam(description = "The path of the template.")
    @Metadata(required = true)
    private String template = "";

    @UriParam(
            description =
                    "What the ledger knows this endpoint by. The default changes with the template's path and the targets.")
    private String name = "";

    @UriParam(
            enums = "skip,allow",
            description =
                    "What to do with content that came before. The default is skip for files, allow for messages.")
    private String duplicates = "";

    @UriParam(security = "secret", description = "The JDBC URL for sql: targets that name no dataSource.")
    private String database = "";

    /**
     * The options that may stand several times, or once for each dataset: {@code datasets}, {@code datasets.NAME}, {@code key},
     * {@code key.NAME}, {@code errors} and {@code reports}.
     */
    private final Map<String, List<Setting>> lists = new TreeMap<>();

    private @Nullable Feed feed;
    private @Nullable ExchangeIntake intake;
    private @Nullable ScheduledExecutorService rounds;

    /** Takes the options that are lists out of the parameters. */
    ImportEndpoint(String uri, FeedmillComponent component, Map<String, Object> parameters) {
        super(uri, component);
        this.component = component;
        takeLists(parameters);
    }

    public void setTemplate(String path) {
        template = path;
    }

    public void setName(String feedName) {
        name = feedName;
    }

    public void setDuplicates(String policy) {
        duplicates = policy;
    }

    public void setDatabase(String url) {
        database = url;
    }

    private void takeLists(Map<String, Object> parameters) {
        for (String key : List.copyOf(parameters.keySet())) {
            if (key.matches("(datasets|key)(\\..+)?|errors|reports")) {
                Object value = parameters.remove(key);
                lists.put(
                        key,
                        (value instanceof List<?> several ? several : List.of(value))
                                .stream()
                                        .map(text -> Setting.of(WHERE, key, String.valueOf(text)))
                                        .filter(setting ->
                                                !setting.textOrEmpty().isEmpty())
                                        .toList());
            }
        }
    }

    /** Camel would show the targets' URIs, whose secrets it cannot know. */
    @Override
    public String toString() {
        return "feedmill://import?template=" + template;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A round handles its faults.
    protected void doStart() {
        Recipe recipe = recipe();
        Instance instance = component.instance();
        Feed opened = component.open(recipe, Source.NONE, Custody.ofCopies(instance.settings(), recipe.name()));
        feed = opened;
        intake = new ExchangeIntake(opened, instance, duplicates.isEmpty() ? null : recipe.allowsDuplicates(), true);
        ScheduledExecutorService thread =
                getCamelContext().getExecutorServiceManager().newSingleThreadScheduledExecutor(this, "feedmill");
        rounds = thread;
        thread.scheduleWithFixedDelay(
                () -> {
                    // A target may be a route that has yet to start.
                    if (getCamelContext().isStarted()) {
                        opened.round();
                    }
                },
                0,
                PAUSE.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    private Recipe recipe() {
        Path file = option("template", template).path();

        String feedName = name.isEmpty() ? defaultName(file) : name;
        if (!feedName.matches("[\\p{L}\\p{N}_][^/\\\\\\p{Cntrl}]{0,100}")) {
            throw option("name", feedName).expected("a name that suits a folder");
        }
        Secrets secrets = component.secrets();
        JdbcUrl url = database.isEmpty()
                ? null
                : Settings.jdbcUrl(new Placeholders(getCamelContext()).fill(option("database", database)), secrets);
        List<Setting> uris = lists.values().stream().flatMap(List::stream).toList();
        Targets targets = new Targets(feedName, uris, getCamelContext(), secrets, url, List.of());
        return new Recipe(
                feedName,
                new LiveTemplates(() -> Templates.of(file), loaded -> routing(new RoutingReader(loaded, targets))),
                !duplicates.isEmpty() && FeedFile.allowsDuplicates(option("duplicates", duplicates)),
                Duration.ZERO);
    }

    private Routing routing(RoutingReader routing) {
        forEachDataset("datasets.", routing::route);
        if (!list("datasets").isEmpty()) {
            routing.routeRest(list("datasets"));
        }
        list("key").forEach(routing::keyAll);
        forEachDataset("key.", (dataset, fields) -> fields.forEach(field -> routing.key(dataset, field)));
        return routing.finish(option("datasets", ""), list("errors"), list("reports"));
    }

    /** Two endpoints with one template and other targets must not take each other's files for duplicates. */
    private String defaultName(Path file) {
        List<String> marks = new ArrayList<>(List.of(template));
        lists.forEach((key, values) -> values.forEach(value -> marks.add(key + "=" + Uri.nameIn(value))));
        return FileNames.stem(String.valueOf(file.getFileName())).replaceAll("[^\\p{L}\\p{N}-]", "_") + "-"
                + Hashes.of(marks).substring(0, NAME_DIGITS);
    }

    private static Setting option(String key, String text) {
        return Setting.of(WHERE, key, text);
    }

    private List<Setting> list(String key) {
        return lists.getOrDefault(key, List.of());
    }

    private void forEachDataset(String prefix, BiConsumer<Setting, List<Setting>> action) {
        lists.forEach((key, values) -> {
            if (key.startsWith(prefix)) {
                action.accept(option(key, key.substring(prefix.length())), values);
            }
        });
    }

    @Override
    protected void doStop() throws IOException {
        if (feed != null) {
            component.close(feed);
        }
        if (rounds != null) {
            getCamelContext().getExecutorServiceManager().shutdown(rounds);
        }
    }

    @Override
    public Producer createProducer() {
        return new DefaultProducer(this) {
            @Override
            public void process(Exchange exchange) {
                requireNonNull(intake, "The endpoint has not been started").process(exchange);
            }
        };
    }

    @Override
    public Consumer createConsumer(Processor processor) {
        throw new UnsupportedOperationException("A route cannot start from feedmill:import");
    }
}
