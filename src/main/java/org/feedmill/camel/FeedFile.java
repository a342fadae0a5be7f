package org.feedmill.camel;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.deliver.Recipe;
import org.feedmill.deliver.Secrets;
import org.feedmill.deliver.Templates;
import org.feedmill.ledger.JdbcUrl;

/** A {@code feed.yaml}: where files come from, how they are read, and where the results go. Loading it touches none of them. */
record FeedFile(Recipe recipe, Origin origin) {
    static final String NAME = "feed.yaml";
    private static final Duration USUAL_SETTLE = Duration.ofSeconds(5);

    static String nameOf(Path folder) {
        return String.valueOf(folder.toAbsolutePath().normalize().getFileName());
    }

    static Section read(Path folder) {
        return Setting.read(folder.resolve(NAME))
                .section(
                        "from",
                        "to",
                        "key",
                        "errors",
                        "reports",
                        "database",
                        "template",
                        "settle",
                        "doneFile",
                        "duplicates",
                        "requires",
                        "sample");
    }

    private static List<Setting> targets(Section feed) {
        return Stream.of("to", "errors", "reports")
                .flatMap(key -> feed.find(key).stream())
                .flatMap(uris -> uris.isMap() ? uris.openSection().settings().stream() : Stream.of(uris))
                .flatMap(uris -> uris.items().stream())
                .toList();
    }

    /** The environment variables for want of which the feed is off. */
    static List<String> lacks(Section feed) {
        return feed.items("requires").stream()
                .map(Setting::text)
                .filter(name -> StringUtils.isEmpty(System.getenv(name)))
                .toList();
    }

    static FeedFile load(Path folder, Section feed, CamelContext camel, Secrets secrets) {
        String name = nameOf(folder);
        Duration settle = feed.find("settle").map(Setting::duration).orElse(USUAL_SETTLE);
        Origin origin = Origin.of(Uri.of(feed.get("from"), camel, secrets), feed, name, settle);
        Setting to = feed.get("to");
        Templates templates = feed.find("template")
                .map(FeedFile::templates)
                .orElseGet(() -> Templates.of(folder.resolve("template.yaml")));
        JdbcUrl database = feed.find("database")
                .map(setting -> Settings.jdbcUrl(setting, camel, secrets))
                .orElse(null);
        RoutingReader routing = new RoutingReader(
                templates, new Targets(name, targets(feed), camel, secrets, database, origin.places()));
        if (to.isMap()) {
            to.openSection().settings().forEach(uris -> routing.route(uris.withText(uris.key()), uris.items()));
        } else {
            routing.routeRest(to.someItems());
        }
        feed.find("key").ifPresent(key -> {
            if (key.isMap()) {
                key.openSection().settings().forEach(field -> routing.key(field.withText(field.key()), field));
            } else {
                routing.keyAll(key);
            }
        });
        boolean allowsDuplicates =
                feed.find("duplicates").map(FeedFile::allowsDuplicates).orElse(origin.hasMessages());
        return new FeedFile(
                new Recipe(
                        name,
                        templates,
                        routing.finish(to, feed.items("errors"), feed.items("reports")),
                        allowsDuplicates,
                        settle),
                origin);
    }

    static boolean allowsDuplicates(Setting setting) {
        return setting.choice(Map.of("allow", true, "skip", false));
    }

    private static Templates templates(Setting setting) {
        if (!setting.isMap()) {
            return Templates.of(setting.path());
        }
        List<Templates.Choice> choices = setting.openSection().settings().stream()
                .map(file -> Templates.Choice.load(file.key(), file.path()))
                .toList();
        if (choices.isEmpty()) {
            throw setting.error("'template' needs at least one pattern.");
        }
        return new Templates(choices);
    }
}
