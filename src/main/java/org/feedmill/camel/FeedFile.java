package org.feedmill.camel;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.apache.commons.lang3.StringUtils;
import org.feedmill.config.Section;
import org.feedmill.config.Setting;
import org.feedmill.deliver.LiveTemplates;
import org.feedmill.deliver.Recipe;
import org.feedmill.deliver.Routing;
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
        return section(Setting.read(folder.resolve(NAME)));
    }

    static Section section(Setting whole) {
        return whole.section(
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
        JdbcUrl database = feed.find("database")
                .map(setting -> Settings.jdbcUrl(setting, camel, secrets))
                .orElse(null);
        Targets targets = new Targets(name, targets(feed), camel, secrets, database, origin.places());
        LiveTemplates templates = new LiveTemplates(
                () -> templates(folder, feed), loaded -> routing(feed, new RoutingReader(loaded, targets)));
        boolean allowsDuplicates =
                feed.find("duplicates").map(FeedFile::allowsDuplicates).orElse(origin.hasMessages());
        return new FeedFile(new Recipe(name, templates, allowsDuplicates, settle), origin);
    }

    private static Routing routing(Section feed, RoutingReader routing) {
        Setting to = feed.get("to");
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
        return routing.finish(to, feed.items("errors"), feed.items("reports"));
    }

    static boolean allowsDuplicates(Setting setting) {
        return setting.choice(Map.of("allow", true, "skip", false));
    }

    private static Templates templates(Path folder, Section feed) {
        return new Templates(templateFiles(folder, feed).entrySet().stream()
                .map(file -> Templates.Choice.load(file.getKey(), file.getValue()))
                .toList());
    }

    /** By their patterns, in order. */
    static Map<String, Path> templateFiles(Path folder, Section feed) {
        Setting setting = feed.find("template").orElse(null);
        if (setting == null || !setting.isMap()) {
            return Map.of("*", setting == null ? folder.resolve("template.yaml") : setting.path());
        }
        Map<String, Path> files = new LinkedHashMap<>();
        setting.openSection().settings().forEach(file -> files.put(file.key(), file.path()));
        if (files.isEmpty()) {
            throw setting.error("'template' needs at least one pattern.");
        }
        return Collections.unmodifiableMap(files);
    }
}
