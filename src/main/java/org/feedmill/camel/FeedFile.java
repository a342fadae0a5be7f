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
                .flatMap(FeedFile::valuesOf)
                .flatMap(uris -> uris.items().stream())
                .toList();
    }

    /** Those of a map, or else the setting itself. */
    static Stream<Setting> valuesOf(Setting setting) {
        return setting.isMap() ? setting.openSection().settings().stream() : Stream.of(setting);
    }

    /** The environment variables for want of which the feed is off. */
    static List<String> lacks(Section feed) {
        return feed.items("requires").stream()
                .map(Setting::text)
                .filter(name -> StringUtils.isEmpty(System.getenv(name)))
                .toList();
    }

    static FeedFile load(Path folder, Section written, CamelContext camel, Secrets secrets) {
        Placeholders placeholders = new Placeholders(camel);
        Section feed = filled(written, placeholders);
        String name = nameOf(folder);
        Duration settle = feed.find("settle").map(Setting::duration).orElse(USUAL_SETTLE);
        Origin origin = Origin.of(Uri.of(feed.get("from"), camel, secrets), feed, name, settle);
        JdbcUrl database = feed.find("database")
                .map(setting -> Settings.jdbcUrl(placeholders.fill(setting), secrets))
                .orElse(null);
        Targets targets = new Targets(name, targets(feed), camel, secrets, database, origin.places());
        LiveTemplates templates = new LiveTemplates(
                () -> templates(templateFiles(folder, feed, placeholders)),
                loaded -> routing(feed, placeholders, new RoutingReader(loaded, targets)));
        boolean allowsDuplicates =
                feed.find("duplicates").map(FeedFile::allowsDuplicates).orElse(origin.hasMessages());
        return new FeedFile(new Recipe(name, templates, allowsDuplicates, settle), origin);
    }

    /** The URIs stay as they are written, as the ledger knows targets by that. */
    private static Section filled(Section written, Placeholders placeholders) {
        Section feed = written;
        for (String key : List.of("settle", "doneFile", "duplicates", "sample")) {
            feed = placeholders.find(written, key).map(feed::with).orElse(feed.without(key));
        }
        return feed;
    }

    private static Routing routing(Section feed, Placeholders placeholders, RoutingReader routing) {
        Setting to = feed.get("to");
        if (to.isMap()) {
            to.openSection().settings().forEach(uris -> routing.route(uris.withText(uris.key()), uris.items()));
        } else {
            routing.routeRest(to.someItems());
        }
        feed.find("key").ifPresent(key -> {
            if (key.isMap()) {
                key.openSection()
                        .settings()
                        .forEach(field -> routing.key(field.withText(field.key()), placeholders.fill(field)));
            } else {
                routing.keyAll(placeholders.fill(key));
            }
        });
        return routing.finish(to, feed.items("errors"), feed.items("reports"));
    }

    static boolean allowsDuplicates(Setting setting) {
        return setting.choice(Map.of("allow", true, "skip", false));
    }

    private static Templates templates(Map<String, Path> files) {
        return new Templates(files.entrySet().stream()
                .map(file -> Templates.Choice.load(file.getKey(), file.getValue()))
                .toList());
    }

    /** By their patterns, in order. */
    static Map<String, Path> templateFiles(Path folder, Section feed, Placeholders placeholders) {
        Setting setting = feed.find("template").orElse(null);
        if (setting == null || !setting.isMap()) {
            return Map.of(
                    "*",
                    setting == null
                            ? folder.resolve("template.yaml")
                            : placeholders.fill(setting).path());
        }
        Map<String, Path> files = new LinkedHashMap<>();
        setting.openSection()
                .settings()
                .forEach(file -> files.put(file.key(), placeholders.fill(file).path()));
        if (files.isEmpty()) {
            throw setting.error("'template' needs at least one pattern.");
        }
        return Collections.unmodifiableMap(files);
    }
}
